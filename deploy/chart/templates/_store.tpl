{{/* Takes $. How the session pods and the backup job reach Redis. */}}
{{- define "storeVariables" -}}
{{- $redis := .Values.redis -}}
- { name: DREADTABLE_REDIS, value: {{ $redis.url | default (printf "redis://%s:6379" (include "name" (list $ "store"))) | quote }} }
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
{{- end }}

{{/* Takes a size such as 1.5Gi. The API server rewrites sizes, so they are compared as numbers. */}}
{{- define "bytes" -}}
{{- $unit := regexFind "[kKMGTP]i?$" . -}}
{{- $units := dict "" 1 "k" 1e3 "M" 1e6 "G" 1e9 "T" 1e12 "P" 1e15 "Ki" 0x400 "Mi" 0x100000 "Gi" 0x40000000 "Ti" 0x10000000000 "Pi" 0x4000000000000 -}}
{{- $isInThousandths := hasSuffix "m" . -}}
{{ mulf (trimSuffix $unit . | trimSuffix "m") (get $units $unit) (ternary 0.001 1.0 $isInThousandths) | int64 }}
{{- end }}

{{/* Takes $. The size for Redis's claim template, which Kubernetes does not let an upgrade change. */}}
{{- define "redisStorage" -}}
{{- $redis := .Values.redis -}}
{{- $namespace := .Release.Namespace -}}
{{- $name := include "name" (list $ "redis") -}}
{{- $size := $redis.storage -}}

{{- with lookup "apps/v1" "StatefulSet" $namespace $name -}}
{{- $template := (first .spec.volumeClaimTemplates).spec -}}
{{- $class := $template.storageClassName | default "" -}}
{{- if ne $class ($redis.storageClass | default "") -}}
{{- fail (printf "Redis's volume cannot move to another storage class. Set redis.storageClass back to %q, or restore a backup into a new release." $class) -}}
{{- end -}}

{{- $size = $template.resources.requests.storage -}}
{{- $claim := printf "data-%s-0" $name -}}
{{- $present := dig "spec" "resources" "requests" "storage" $size (lookup "v1" "PersistentVolumeClaim" $namespace $claim) -}}
{{- $wanted := include "bytes" $redis.storage | int64 -}}
{{- if gt $wanted (include "bytes" $present | int64) -}}
{{- $patch := dict "spec" (dict "resources" (dict "requests" (dict "storage" $redis.storage))) | toJson -}}
{{- fail (printf "Helm cannot grow Redis's volume from %s to %s. Grow it with this command, and then upgrade again: kubectl -n %s patch pvc %s -p '%s'" $present $redis.storage $namespace $claim $patch) -}}
{{- else if lt $wanted (include "bytes" $size | int64) -}}
{{- fail (printf "Redis's volume cannot shrink. Set redis.storage back to %s, or restore a backup into a new release." $present) -}}
{{- end -}}
{{- end -}}

{{ $size }}
{{- end }}
