apiVersion: v2
name: dreadtable
description: A referee for horror tabletop games
type: application
version: 0.2.0
appVersion: 0.2.0
kubeVersion: ">=1.27.0-0"
