# Every option of the chart, turned on.
image: { repository: example.org/dreadtable, tag: '1', pullSecrets: [pull] }
adminKey: { name: admin, key: key }
allowOrigins: [https://vtt.example.org, http://localhost:30000]
trustedProxies: [10.244.0.0/16]
webhookHosts: [discord.com, bot.example.org]
expireAfter: 180d
otlp: http://collector:4317
rules: { replicas: 3, autoscaling: { enabled: false } }
session: { env: { DREADTABLE_HISTORY: 1000000 } }
podAnnotations: { team: games }
nodeSelector: { kubernetes.io/os: linux }
tolerations: [{ key: games, operator: Exists }]
service: { type: LoadBalancer, port: 443, annotations: { team: games }, grpcAnnotations: { team: games } }
dnsCacheSeconds: 5
redis:
  url: rediss+sentinel://dreadtable@sentinel:26379/main
  password: { name: redis, key: password }
  sentinelPassword: { name: redis, key: sentinel }
  ca: { name: redis-ca }
  waitForReplicas: 1
tls: { secretName: public, mutualSecretName: mutual }
ingress: { enabled: true, className: nginx, host: table.example.org, tlsSecretName: public }
gateway:
  enabled: true
  parentRefs: [{ name: public, namespace: gateways, sectionName: https }]
  host: play.example.org
  grpcHost: grpc.example.org
backup: { enabled: true, keep: 2, storageClass: slow }
monitoring: { dashboard: true }
