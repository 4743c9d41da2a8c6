{{/* What all three services have. Takes (list $ "its name" variables secrets), the last as Secrets' names by folder. */}}
{{- define "service" -}}
{{- $root := index . 0 }}
{{- $values := $root.Values }}
{{- $name := index . 1 }}
{{- $part := list $root $name }}
{{- $own := index $values $name }}
{{- $secrets := index . 3 }}
{{- $isBridge := eq $name "bridge" }}
{{- with $values.tls.mutualSecretName }}{{ $_ := set $secrets "mtls" . }}{{ end -}}
apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "metadata" $part | nindent 2 }}
spec:
  {{- if not $own.autoscaling.enabled }}
  replicas: {{ $own.replicas }}
  {{- else if lookup "apps/v1" "Deployment" $root.Release.Namespace "" }}
  # An upgrade that drops this field leaves one pod, so it repeats the present number. With no cluster to ask, it is left out.
  replicas: {{ dig "spec" "replicas" $own.replicas (lookup "apps/v1" "Deployment" $root.Release.Namespace (include "name" $part)) }}
  {{- end }}
  strategy:
    rollingUpdate: { maxUnavailable: 0, maxSurge: 1 }
  # Time for its callers to find a new pod before an old one goes. Those of rules and session find it through DNS.
  {{- $dnsCache := dig "dnsCacheSeconds" (include "laterDefaults" . | fromYaml).dnsCacheSeconds $values.AsMap }}
  minReadySeconds: {{ add 10 (ternary 0 $dnsCache $isBridge) }}
  selector:
    matchLabels:
      {{- include "selector" $part | nindent 6 }}
  template:
    metadata:
      labels:
        {{- include "selector" $part | nindent 8 }}
      annotations: {{ merge (deepCopy $values.podAnnotations) (dict "prometheus.io/scrape" "true" "prometheus.io/port" "9666") | toJson }}
    spec:
      {{- include "pod" (list $root 65532) | nindent 6 }}
      terminationGracePeriodSeconds: {{ add $values.drainSeconds $values.graceSeconds 5 }}
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              {{- include "selector" $part | nindent 14 }}
      containers:
        - name: {{ $name }}
          {{- include "image" $root | nindent 10 }}
          args: [serve, {{ $name }}]
          env:
            - { name: DREADTABLE_LISTEN, value: "0.0.0.0:8666" }
            - { name: DREADTABLE_OPS_LISTEN, value: "0.0.0.0:9666" }
            - { name: DREADTABLE_LOG_FORMAT, value: json }
            - { name: DREADTABLE_LOG, value: {{ quote $values.logLevel }} }
            - { name: DREADTABLE_DRAIN, value: {{ $values.drainSeconds }}s }
            - { name: DREADTABLE_GRACE, value: {{ $values.graceSeconds }}s }
            {{- with $values.otlp }}
            - { name: DREADTABLE_OTLP, value: {{ quote . }} }
            {{- end }}
            {{- with $values.trustedProxies }}
            - { name: DREADTABLE_TRUSTED_PROXY, value: {{ join "," . | quote }} }
            {{- end }}
            {{- if $secrets.mtls }}
            - { name: DREADTABLE_MTLS_CA, value: /secrets/mtls/ca.crt }
            - { name: DREADTABLE_MTLS_CERT, value: /secrets/mtls/tls.crt }
            - { name: DREADTABLE_MTLS_KEY, value: /secrets/mtls/tls.key }
            {{- end }}
            {{- index . 2 | nindent 12 }}
            {{- include "ownVariables" $own | nindent 12 }}
          ports:
            - { name: main, containerPort: 8666 }
            - { name: ops, containerPort: 9666 }
          # A bridge opens its ports only once it has heard from the session service.
          startupProbe:
            httpGet: { path: /healthz, port: ops }
            periodSeconds: 2
            failureThreshold: 60
          livenessProbe:
            httpGet: { path: /healthz, port: ops }
            timeoutSeconds: 5
          readinessProbe:
            {{- if $isBridge }}
            # While Redis or session is away, a bridge still serves the page and holds the sockets.
            httpGet: { path: /healthz, port: ops }
            {{- else }}
            httpGet: { path: /readyz, port: ops }
            {{- end }}
            periodSeconds: 5
            timeoutSeconds: 5
            # It outlasts a failover of Redis, which would otherwise take every session pod out at once.
            failureThreshold: 6
          resources: {{ toJson $own.resources }}
          {{- include "confinement" . | nindent 10 }}
          volumeMounts:
            {{- range $folder, $_ := $secrets }}
            - { name: {{ $folder }}, mountPath: /secrets/{{ $folder }}, readOnly: true }
            {{- end }}
      volumes:
        {{- range $folder, $secret := $secrets }}
        - { name: {{ $folder }}, secret: { secretName: {{ quote $secret }}, defaultMode: 288 } }
        {{- end }}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  {{- include "metadata" $part | nindent 2 }}
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      {{- include "selector" $part | nindent 6 }}
{{- if $own.autoscaling.enabled }}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  {{- include "metadata" $part | nindent 2 }}
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: {{ include "name" $part }} }
  minReplicas: {{ $own.replicas }}
  maxReplicas: {{ max $own.replicas $own.autoscaling.maxReplicas }}
  metrics:
    - type: Resource
      resource: { name: cpu, target: { type: Utilization, averageUtilization: {{ $own.autoscaling.cpuPercent }} } }
{{- end }}
---
apiVersion: v1
kind: Service
metadata:
  {{- include "metadata" $part | nindent 2 }}
  {{- with ternary $values.service.annotations $values.service.grpcAnnotations $isBridge }}
  annotations: {{ toJson . }}
  {{- end }}
spec:
  selector:
    {{- include "selector" $part | nindent 4 }}
  {{- if $isBridge }}
  type: {{ $values.service.type }}
  ports:
    - name: {{ if $secrets.tls }}https{{ else }}http{{ end }}
      port: {{ $values.service.port }}
      targetPort: main
      {{- if ($values.gateway).enabled }}
      # Some Gateways pass websockets on only where this says so.
      appProtocol: kubernetes.io/{{ if $secrets.tls }}wss{{ else }}ws{{ end }}
      {{- end }}
  {{- else }}
  # Its name lists every pod, and the callers spread their calls themselves.
  clusterIP: None
  ports:
    - { name: grpc, port: 8666, targetPort: main{{ if not $secrets.mtls }}, appProtocol: kubernetes.io/h2c{{ end }} }
  {{- end }}
{{- end }}
