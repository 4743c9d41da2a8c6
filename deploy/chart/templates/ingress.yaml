{{- $ingress := .Values.ingress }}
{{- if $ingress.enabled }}
{{- /* With no class, the cluster's default controller may be ingress-nginx. Others ignore its annotations. */}}
{{- $mayBeNginx := or (empty $ingress.className) (contains "nginx" ($ingress.className | default "")) }}
{{- /* Controllers choose a backend's protocol for a whole Ingress, so gRPC has one of its own. */}}
{{- range $name := ternary (list "web" "grpc") (list "web") $ingress.grpc.enabled }}
{{- $isGrpc := eq $name "grpc" }}
{{- $annotations := dict }}
{{- if $mayBeNginx }}
{{- $protocol := ternary (ternary "GRPC" "GRPCS" (empty $.Values.tls.mutualSecretName)) (ternary "HTTP" "HTTPS" (empty $.Values.tls.secretName)) $isGrpc }}
{{- /* Its defaults would close websockets and refuse packs. */}}
{{- range $key, $value := dict "backend-protocol" $protocol "proxy-read-timeout" "3600" "proxy-send-timeout" "3600" "proxy-body-size" "24m" }}
{{- $_ := set $annotations (print "nginx.ingress.kubernetes.io/" $key) $value }}
{{- end }}
{{- end }}
{{- range $given := list $ingress.annotations (ternary $ingress.grpc.annotations dict $isGrpc) }}
{{- range $key, $value := $given }}
{{- if kindIs "string" $value }}{{ $_ := set $annotations $key $value }}{{ else }}{{ $_ := unset $annotations $key }}{{ end }}
{{- end }}
{{- end }}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  {{- include "metadata" (list $ $name) | nindent 2 }}
  annotations: {{ toJson $annotations }}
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
            {{- /* ingress-nginx refuses a dot in a Prefix path. */}}
            pathType: {{ ternary "ImplementationSpecific" "Prefix" $mayBeNginx }}
            backend: { service: { name: {{ include "name" (list $ $service) }}, port: { name: grpc } } }
          {{- end }}
          {{- else }}
          - path: /
            pathType: Prefix
            backend: { service: { name: {{ include "name" (list $ "bridge") }}, port: { number: {{ $.Values.service.port }} } } }
          {{- end }}
{{- end }}
{{- end }}
