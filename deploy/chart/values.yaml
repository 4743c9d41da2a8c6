image:
  # Where you have pushed the image from deploy/Containerfile.
  repository: dreadtable
  # The chart's appVersion if empty.
  tag: ""
  pullPolicy: IfNotPresent
  pullSecrets: []

# Each secret is a reference to a key of a Secret of yours. With no name, the chart makes one and keeps it.
adminKey: { name: "", key: admin-key }
# What callers of RulesService send as a bearer token. It is required if you name one, or if the Ingress exposes gRPC.
rulesKey: { name: "", key: rules-key }

# The address that players use. The Ingress's host if empty.
publicUrl: ""
# The origins of Foundry servers and of other pages that may connect.
allowOrigins: []
# The hosts that GMs' webhooks may call, as for --webhook-hosts. Discord's if empty, and no host if it is [none].
webhookHosts: []
# The addresses or networks of the Ingress controller and of other proxies, so that each client has limits of its own.
trustedProxies: []
# Deletes tables that have been idle for this long, such as 180d. Never if empty.
expireAfter: ""
logLevel: info
# An OpenTelemetry collector's gRPC address, such as http://collector.monitoring:4317.
otlp: ""

# On SIGTERM a pod serves on while traffic turns away, and then has so long to finish.
drainSeconds: 5
graceSeconds: 10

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
  storage: 8Gi
  storageClass: ""
  # A rewrite of its log forks it, so the limit is twice maxMemory.
  resources: { requests: { cpu: 100m, memory: 256Mi }, limits: { memory: 2Gi } }

tls:
  # A kubernetes.io/tls Secret for the bridge to serve https itself, where no Ingress does.
  secretName: ""
  # A Secret with ca.crt, tls.crt and tls.key for mutual TLS. It must name the rules and the session Services.
  mutualSecretName: ""

ingress:
  enabled: false
  className: ""
  host: ""
  tlsSecretName: ""
  # These keep websockets open and let packs through ingress-nginx. Other controllers ignore them.
  annotations:
    nginx.ingress.kubernetes.io/proxy-read-timeout: "3600"
    nginx.ingress.kubernetes.io/proxy-send-timeout: "3600"
    nginx.ingress.kubernetes.io/proxy-body-size: 24m
  grpc:
    enabled: true
    annotations: {}

networkPolicy:
  enabled: true
  # NetworkPolicy peers. Who may call gRPC through the Ingress, and who may scrape /metrics.
  ingressController:
    - namespaceSelector: { matchLabels: { kubernetes.io/metadata.name: ingress-nginx } }
  monitoring:
    - namespaceSelector: { matchLabels: { kubernetes.io/metadata.name: monitoring } }
  # Egress rules that let session call webhooks, beside that for port 443 of public addresses.
  webhookEgress: []

monitoring:
  # A ConfigMap with the dashboard, labelled for Grafana's sidecar.
  dashboard: false
