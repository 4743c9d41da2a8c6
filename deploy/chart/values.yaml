image:
  # Where you have pushed the image from deploy/Containerfile.
  repository: dreadtable
  # The chart's appVersion if empty.
  tag: ""
  # These two hold for Redis's image too.
  pullPolicy: IfNotPresent
  pullSecrets: []

# Each secret is a reference to a key of a Secret of yours. With no name, the chart makes one and keeps it.
adminKey: { name: "", key: admin-key }
# What callers of RulesService send as a bearer token. It is required if you name one, or if gRPC is exposed.
rulesKey: { name: "", key: rules-key }

# The address that players use. The Ingress's host if empty.
publicUrl: ""
# The origins of Foundry servers and of other pages that may connect.
allowOrigins: []
# The hosts that GMs' webhooks may call, as for --webhook-hosts. Discord's if empty, and no host if it is [none].
webhookHosts: []
# The addresses or networks of the Ingress controller or Gateway and of other proxies, so that each client has limits of its own.
trustedProxies: []
# Deletes tables that have been idle for this long, such as 180d. Never if empty.
expireAfter: ""
logLevel: info
# An OpenTelemetry collector's gRPC address, such as http://collector.monitoring:4317.
otlp: ""

# On SIGTERM a pod serves on while traffic turns away, and then has so long to finish.
drainSeconds: 5
graceSeconds: 10
# How long the cluster's DNS keeps an answer. A new rules or session pod runs 10 seconds longer before an old one goes.
dnsCacheSeconds: 30

# `env` takes any DREADTABLE_* variable of `dreadtable serve --help`. With autoscaling, `replicas` is the minimum.
rules:
  replicas: 2
  autoscaling: { enabled: true, maxReplicas: 6, cpuPercent: 70 }
  resources: { requests: { cpu: 100m, memory: 64Mi }, limits: { memory: 512Mi } }
  env: {}
session:
  replicas: 2
  autoscaling: { enabled: true, maxReplicas: 6, cpuPercent: 70 }
  resources: { requests: { cpu: 100m, memory: 128Mi }, limits: { memory: 1Gi } }
  env: {}
bridge:
  replicas: 2
  autoscaling: { enabled: true, maxReplicas: 6, cpuPercent: 70 }
  resources: { requests: { cpu: 100m, memory: 128Mi }, limits: { memory: 1Gi } }
  env: {}

podAnnotations: {}
nodeSelector: {}
tolerations: []

service:
  type: ClusterIP
  port: 80
  # For the bridge's Service, and for those of session and rules. Some controllers read a backend's protocol there.
  annotations: {}
  grpcAnnotations: {}

redis:
  # An outside Redis, as for --redis and with no password in it. If empty, the chart brings its own.
  url: ""
  password: { name: "", key: redis-password }
  sentinelPassword: { name: "", key: sentinel-password }
  ca: { name: "", key: ca.crt }
  waitForReplicas: 0
  # The chart's own.
  image: redis:7.4-alpine
  maxMemory: 1gb
  # To grow it later, change this. The upgrade then stops, and names the command to run first.
  storage: 8Gi
  storageClass: ""
  # A rewrite of its log forks it, so the limit is twice maxMemory.
  resources: { requests: { cpu: 100m, memory: 256Mi }, limits: { memory: 2Gi } }

# A CronJob that exports every table onto a volume.
backup:
  enabled: false
  schedule: "0 4 * * *"
  # Older backups than so many are deleted.
  keep: 7
  # The chart's own claim, which stays when the release is uninstalled.
  storage: 8Gi
  storageClass: ""
  # A PersistentVolumeClaim of yours, in its place.
  existingClaim: ""
  resources: { requests: { cpu: 100m, memory: 128Mi }, limits: { memory: 1Gi } }

tls:
  # A kubernetes.io/tls Secret for the bridge to serve https itself, where no Ingress does.
  secretName: ""
  # A Secret with ca.crt, tls.crt and tls.key for mutual TLS. It must name the rules and the session Services.
  mutualSecretName: ""

ingress:
  enabled: false
  # If this is empty or has "nginx" in it, the chart adds the annotations that ingress-nginx needs.
  className: ""
  host: ""
  tlsSecretName: ""
  # The controller must keep websockets open, and let bodies of 24 MiB through. A null removes one of the chart's.
  annotations: {}
  grpc:
    enabled: true
    annotations: {}

# Routes for a Gateway of yours, which holds the certificates. They need Gateway API 1.2 or later.
gateway:
  enabled: false
  # Such as [{ name: public, namespace: gateways, sectionName: https }].
  parentRefs: []
  host: ""
  # Another host, for gRPC. It is not exposed if this is empty.
  grpcHost: ""
  # 0s turns off the Gateway's own limit, which may be shorter than a call. Empty for a Gateway that has no such setting.
  requestTimeout: 0s

networkPolicy:
  enabled: true
  # NetworkPolicy peers. Who may call gRPC where it is exposed, and who may scrape /metrics.
  # The first is every pod of the cluster, so narrow it to those of your Ingress controller or Gateway.
  ingressController:
    - namespaceSelector: {}
  monitoring:
    - namespaceSelector: { matchLabels: { kubernetes.io/metadata.name: monitoring } }
  # Egress rules that let session call webhooks, beside that for port 443 of public addresses.
  webhookEgress: []

monitoring:
  # A ConfigMap with the dashboard, labelled for Grafana's sidecar.
  dashboard: false
