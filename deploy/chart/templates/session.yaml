{{- define "session.variables" }}
- { name: DREADTABLE_RULES, value: "{{ include "name" (list $ "rules") }}:8666" }
{{ include "storeVariables" $ }}
{{ include "secretVariable" (list $ "DREADTABLE_ADMIN_KEY" .Values.adminKey) }}
{{ include "rulesKeyVariable" $ }}
{{- with .Values.webhookHosts }}
- { name: DREADTABLE_WEBHOOK_HOSTS, value: {{ join "," . | quote }} }
{{- end }}
{{- with .Values.expireAfter }}
- { name: DREADTABLE_EXPIRE_AFTER, value: {{ quote . }} }
{{- end }}
{{- end }}

{{- $secrets := dict }}
{{- with .Values.redis.ca.name }}{{ $_ := set $secrets "redis" . }}{{ end }}
{{ include "service" (list $ "session" (include "session.variables" $) $secrets) }}
