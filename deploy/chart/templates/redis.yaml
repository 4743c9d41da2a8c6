{{- if not .Values.redis.url }}
{{- $part := list $ "redis" }}
{{- $redis := .Values.redis }}
# Callers use this one. Its address outlasts the pod, so they do not wait for a DNS cache to forget the old pod.
apiVersion: v1
kind: Service
metadata:
  {{- include "metadata" (list $ "store") | nindent 2 }}
spec:
  selector:
    {{- include "selector" $part | nindent 4 }}
  ports:
    - { name: redis, port: 6379 }
---
# The StatefulSet names this one. Neither that name nor its clusterIP can change in an upgrade.
apiVersion: v1
kind: Service
metadata:
  {{- include "metadata" $part | nindent 2 }}
spec:
  clusterIP: None
  selector:
    {{- include "selector" $part | nindent 4 }}
  ports:
    - { name: redis, port: 6379 }
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  {{- include "metadata" $part | nindent 2 }}
spec:
  serviceName: {{ include "name" $part }}
  replicas: 1
  selector:
    matchLabels:
      {{- include "selector" $part | nindent 6 }}
  # Nothing in here names the chart's version, so that an upgrade leaves Redis running.
  template:
    metadata:
      labels:
        {{- include "selector" $part | nindent 8 }}
    spec:
      {{- include "pod" (list $ 999) | nindent 6 }}
      containers:
        - name: redis
          image: {{ quote $redis.image }}
          imagePullPolicy: {{ .Values.image.pullPolicy }}
          command: [redis-server]
          args:
            [--dir, /data, --bind, 0.0.0.0, --requirepass, $(REDISCLI_AUTH), --save, "", --appendonly, "yes",
             --appendfsync, always, --maxmemory, {{ $redis.maxMemory }}, --maxmemory-policy, noeviction]
          env:
            {{- include "secretVariable" (list $ "REDISCLI_AUTH" $redis.password) | nindent 12 }}
          ports:
            - { name: redis, containerPort: 6379 }
          livenessProbe:
            tcpSocket: { port: redis }
          readinessProbe:
            exec: { command: [redis-cli, -e, ping] }
            periodSeconds: 2
            timeoutSeconds: 5
          resources: {{ toJson $redis.resources }}
          {{- include "confinement" . | nindent 10 }}
          volumeMounts:
            - { name: data, mountPath: /data }
  volumeClaimTemplates:
    - metadata: { name: data }
      spec:
        accessModes: [ReadWriteOnce]
        {{- with $redis.storageClass }}
        storageClassName: {{ quote . }}
        {{- end }}
        resources: { requests: { storage: {{ include "redisStorage" $ | quote }} } }
{{- end }}
