{{- define "session.variables" }}
{{- $redis := .Values.redis }}
- { name: DREADTABLE_RULES, value: "{{ include "name" (list $ "rules") }}:8666" }
- { name: DREADTABLE_REDIS, value: {{ $redis.url | default (printf "redis://%s:6379" (include "name" (list $ "redis"))) | quote }} }
{{ include "secretVariable" (list $ "DREADTABLE_ADMIN_KEY" .Values.adminKey) }}
{{ include "rulesKeyVariable" $ }}
{{- if or $redis.password.name (not $redis.url) }}
{{ include "secretVariable" (list $ "DREADTABLE_REDIS_PASSWORD" $redis.password) }}
{{- end }}
{{- if $redis.sentinelPassword.name }}
{{ include "secretVariable" (list $ "DREADTABLE_SENTINEL_PASSWORD" $redis.sentinelPassword) }}
{{- end }}
{{- if $redis.ca.name }}
- { name: DREADTABLE_REDIS_CA, value: "/secrets/redis/{{ $redis.ca.key }}" }
{{- end }}
{{- with $redis.waitForReplicas }}
- { name: DREADTABLE_REDIS_REPLICAS, value: {{ quote . }} }
{{- end }}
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
