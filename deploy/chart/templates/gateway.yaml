{{- $gateway := include "withDefaults" (list $ "gateway") | fromJson }}
{{- if $gateway.enabled }}
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  {{- include "metadata" (list $ "web") | nindent 2 }}
spec:
  parentRefs: {{ toJson $gateway.parentRefs }}
  hostnames: [{{ quote $gateway.host }}]
  rules:
    - matches:
        - path: { type: PathPrefix, value: / }
      backendRefs:
        - { name: {{ include "name" (list $ "bridge") }}, port: {{ .Values.service.port }} }
      {{- with $gateway.requestTimeout }}
      timeouts: { request: {{ quote . }} }
      {{- end }}
{{- if $gateway.grpcHost }}
{{- if eq $gateway.grpcHost $gateway.host }}
{{- fail "gateway.grpcHost must differ from gateway.host, since a Gateway may refuse an HTTPRoute and a GRPCRoute for one host." }}
{{- end }}
---
apiVersion: gateway.networking.k8s.io/v1
kind: GRPCRoute
metadata:
  {{- include "metadata" (list $ "grpc") | nindent 2 }}
spec:
  parentRefs: {{ toJson $gateway.parentRefs }}
  hostnames: [{{ quote $gateway.grpcHost }}]
  rules:
    {{- range $service := list "session" "rules" }}
    - matches:
        - method: { type: Exact, service: dreadtable.v1.{{ title $service }}Service }
      backendRefs:
        - { name: {{ include "name" (list $ $service) }}, port: 8666 }
    {{- end }}
{{- end }}
{{- end }}
