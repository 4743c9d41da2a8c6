{{/* The defaults of values.yaml that release 0.1.0 lacked. `helm upgrade --reuse-values` does not read that file. */}}
{{- define "laterDefaults" -}}
rulesKey: { name: "", key: rules-key }
dnsCacheSeconds: 30
gateway: { enabled: false, parentRefs: [], host: "", grpcHost: "", requestTimeout: 0s }
backup:
  enabled: false
  schedule: "0 4 * * *"
  keep: 7
  storage: 8Gi
  storageClass: ""
  existingClaim: ""
  resources: { requests: { cpu: 100m, memory: 128Mi }, limits: { memory: 1Gi } }
{{- end }}

{{/* Takes (list $ "a key of laterDefaults that holds a map"). Gives its value as JSON, with the defaults filled in. */}}
{{- define "withDefaults" -}}
{{- $value := get (include "laterDefaults" . | fromYaml) (index . 1) -}}
{{- range $key, $given := get (index . 0).Values (index . 1) | default dict }}{{ $_ := set $value $key $given }}{{ end -}}
{{ toJson $value }}
{{- end }}
