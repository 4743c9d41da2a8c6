{{- $ingress := .Values.ingress }}
{{- if $ingress.enabled }}
{{- /* Controllers choose a backend's protocol for a whole Ingress, so gRPC has one of its own. */}}
{{- range $name := ternary (list "web" "grpc") (list "web") $ingress.grpc.enabled }}
{{- $isGrpc := eq $name "grpc" }}
{{- $protocol := ternary (ternary "GRPC" "GRPCS" (empty $.Values.tls.mutualSecretName)) (ternary "HTTP" "HTTPS" (empty $.Values.tls.secretName)) $isGrpc }}
{{- $usual := dict "nginx.ingress.kubernetes.io/backend-protocol" $protocol }}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  {{- include "metadata" (list $ $name) | nindent 2 }}
  annotations: {{ merge (deepCopy (ternary $ingress.grpc.annotations dict $isGrpc)) $ingress.annotations $usual | toJson }}
spec:
  {{- with $ingress.className }}
  ingressClassName: {{ quote . }}
  {{- end }}
  {{- with $ingress.tlsSecretName }}
  tls:
    - { hosts: [{{ quote $ingress.host }}], secretName: {{ quote . }} }
  {{- end }}
  rules:
    - host: {{ quote $ingress.host }}
      http:
        paths:
          {{- if $isGrpc }}
          {{- range $service := list "session" "rules" }}
          - path: /dreadtable.v1.{{ title $service }}Service/
            pathType: ImplementationSpecific
            backend: { service: { name: {{ include "name" (list $ $service) }}, port: { name: grpc } } }
          {{- end }}
          {{- else }}
          - path: /
            pathType: Prefix
            backend: { service: { name: {{ include "name" (list $ "bridge") }}, port: { number: {{ $.Values.service.port }} } } }
          {{- end }}
{{- end }}
{{- end }}
