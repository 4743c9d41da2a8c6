{{- if .Values.networkPolicy.enabled }}
{{- $policy := .Values.networkPolicy }}
{{- $hasBackups := (.Values.backup).enabled | default false }}
{{- $callers := dict "session" (list "bridge") "rules" (list "session" "bridge") "redis" (ternary (list "session" "backup") (list "session") $hasBackups) }}
{{- $callees := dict "bridge" (list "session" "rules") "session" (list "rules" "redis") }}
{{- range $name := list "bridge" "session" "rules" "redis" }}
{{- $isRedis := eq $name "redis" }}
{{- if not (and $isRedis $.Values.redis.url) }}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "metadata" (list $ $name) | nindent 2 }}
spec:
  podSelector:
    matchLabels:
      {{- include "selector" (list $ $name) | nindent 6 }}
  {{- /* Where an outside Redis or a collector is, the chart cannot know. */}}
  {{- $callsOut := and (not $isRedis) (or $.Values.otlp (and (eq $name "session") $.Values.redis.url)) }}
  policyTypes: [Ingress{{ if not $callsOut }}, Egress{{ end }}]
  ingress:
    - ports: [{ port: {{ ternary 6379 8666 $isRedis }} }]
      {{- with get $callers $name }}
      from:
        {{- range . }}
        - podSelector:
            matchLabels:
              {{- include "selector" (list $ .) | nindent 14 }}
        {{- end }}
        {{- if and (not $isRedis) (include "exposesGrpc" $) }}
        {{- range $policy.ingressController }}
        - {{ toJson . }}
        {{- end }}
        {{- end }}
      {{- end }}
    {{- if and (not $isRedis) $policy.monitoring }}
    - ports: [{ port: 9666 }]
      from: {{ toJson $policy.monitoring }}
    {{- end }}
  {{- if and (not $callsOut) (get $callees $name) }}
  egress:
    - ports: [{ port: 53, protocol: UDP }, { port: 53, protocol: TCP }]
    - to:
        {{- range get $callees $name }}
        - podSelector:
            matchLabels:
              {{- include "selector" (list $ .) | nindent 14 }}
        {{- end }}
    {{- if and (eq $name "session") (not (has "none" ($.Values.webhookHosts | default list))) }}
    - ports: [{ port: 443 }]
      to:
        - ipBlock: { cidr: 0.0.0.0/0, except: [10.0.0.0/8, 100.64.0.0/10, 169.254.0.0/16, 172.16.0.0/12, 192.168.0.0/16] }
    {{- range $policy.webhookEgress }}
    - {{ toJson . }}
    {{- end }}
    {{- end }}
  {{- end }}
{{- end }}
{{- end }}
{{- if $hasBackups }}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "metadata" (list $ "backup") | nindent 2 }}
spec:
  podSelector:
    matchLabels:
      {{- include "selector" (list $ "backup") | nindent 6 }}
  {{- if .Values.redis.url }}
  policyTypes: [Ingress]
  {{- else }}
  policyTypes: [Ingress, Egress]
  egress:
    - ports: [{ port: 53, protocol: UDP }, { port: 53, protocol: TCP }]
    - to:
        - podSelector:
            matchLabels:
              {{- include "selector" (list $ "redis") | nindent 14 }}
  {{- end }}
{{- end }}
{{- end }}
