{{- define "bridge.variables" }}
{{- $ingress := .Values.ingress }}
- { name: DREADTABLE_SESSION, value: "{{ include "name" (list $ "session") }}:8666" }
{{- /* The bridge is public, so it rolls with no table only where that takes a key. */}}
{{- if include "rulesKey" $ }}
- { name: DREADTABLE_RULES, value: "{{ include "name" (list $ "rules") }}:8666" }
{{ include "rulesKeyVariable" $ }}
{{- end }}
{{- with .Values.publicUrl | default (and $ingress.enabled $ingress.tlsSecretName (printf "https://%s" $ingress.host)) }}
- { name: DREADTABLE_PUBLIC_URL, value: {{ quote . }} }
{{- end }}
{{- with .Values.allowOrigins }}
- { name: DREADTABLE_ALLOW_ORIGIN, value: {{ join "," . | quote }} }
{{- end }}
{{- if .Values.tls.secretName }}
- { name: DREADTABLE_TLS_CERT, value: /secrets/tls/tls.crt }
- { name: DREADTABLE_TLS_KEY, value: /secrets/tls/tls.key }
{{- end }}
{{- end }}

{{- $secrets := dict }}
{{- with .Values.tls.secretName }}{{ $_ := set $secrets "tls" . }}{{ end }}
{{ include "service" (list $ "bridge" (include "bridge.variables" $) $secrets) }}
