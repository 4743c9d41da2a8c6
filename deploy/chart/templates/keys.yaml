{{- $wanted := list }}
{{- if not .Values.adminKey.name }}{{ $wanted = append $wanted .Values.adminKey.key }}{{ end }}
{{- if not (or .Values.redis.url .Values.redis.password.name) }}{{ $wanted = append $wanted .Values.redis.password.key }}{{ end }}
{{- $rulesKey := include "rulesKey" $ | default "{}" | fromJson }}
{{- if and $rulesKey (not $rulesKey.name) }}{{ $wanted = append $wanted $rulesKey.key }}{{ end }}
{{- if $wanted }}
{{- $kept := (lookup "v1" "Secret" .Release.Namespace (include "name" (list $ "keys"))).data | default dict }}
apiVersion: v1
kind: Secret
metadata:
  {{- include "metadata" (list $ "keys") | nindent 2 }}
  annotations: { helm.sh/resource-policy: keep }
data:
  {{- range $wanted }}
  {{ . }}: {{ get $kept . | default (randAlphaNum 40 | b64enc) }}
  {{- end }}
{{- end }}
