{{/* The templates of one part take (list $ "its name"). */}}

{{- define "name" -}}
{{- $root := index . 0 -}}
{{- $base := ternary $root.Release.Name (printf "%s-dreadtable" $root.Release.Name) (contains "dreadtable" $root.Release.Name) -}}
{{ $base | trunc 40 | trimSuffix "-" }}-{{ index . 1 }}
{{- end }}

{{- define "selector" -}}
app.kubernetes.io/name: dreadtable
app.kubernetes.io/instance: {{ (index . 0).Release.Name | quote }}
app.kubernetes.io/component: {{ index . 1 }}
{{- end }}

{{- define "metadata" -}}
name: {{ include "name" . }}
labels:
  {{- include "selector" . | nindent 2 }}
  app.kubernetes.io/version: {{ (index . 0).Chart.AppVersion | quote }}
  app.kubernetes.io/managed-by: {{ (index . 0).Release.Service }}
{{- end }}

{{/* Takes (list $ "VARIABLE" reference). A reference with no name means the chart's own Secret. */}}
{{- define "secretVariable" -}}
{{- $reference := index . 2 -}}
- name: {{ index . 1 }}
  valueFrom:
    secretKeyRef:
      name: {{ $reference.name | default (include "name" (list (index . 0) "keys")) }}
      key: {{ $reference.key }}
{{- end }}

{{/* Takes $. Empty unless an Ingress or a Gateway passes gRPC on. */}}
{{- define "exposesGrpc" -}}
{{- $gateway := include "withDefaults" (list $ "gateway") | fromJson -}}
{{- if or (and .Values.ingress.enabled .Values.ingress.grpc.enabled) (and $gateway.enabled $gateway.grpcHost) }}true{{ end -}}
{{- end }}

{{/* Takes $. Empty if the rules need no key. */}}
{{- define "rulesKey" -}}
{{- $reference := include "withDefaults" (list $ "rulesKey") | fromJson -}}
{{- if or $reference.name (include "exposesGrpc" $) }}{{ toJson $reference }}{{ end -}}
{{- end }}

{{- define "rulesKeyVariable" -}}
{{- with include "rulesKey" . }}
{{ include "secretVariable" (list $ "DREADTABLE_RULES_KEY" (fromJson .)) }}
{{- end }}
{{- end }}

{{/* Takes a service's values. */}}
{{- define "ownVariables" -}}
{{- range $variable, $value := .env }}
- { name: {{ $variable }}, value: {{ ternary (int64 $value) $value (kindIs "float64" $value) | quote }} }
{{- end }}
{{- end }}

{{/* Takes $. */}}
{{- define "image" -}}
image: {{ printf "%s:%s" .Values.image.repository (.Values.image.tag | default .Chart.AppVersion) | quote }}
imagePullPolicy: {{ .Values.image.pullPolicy }}
{{- end }}

{{/* Takes (list $ user). */}}
{{- define "pod" -}}
{{- $values := (index . 0).Values -}}
automountServiceAccountToken: false
# A Service called dreadtable-rules would add DREADTABLE_RULES_* variables.
enableServiceLinks: false
securityContext:
  runAsNonRoot: true
  runAsUser: {{ index . 1 }}
  runAsGroup: {{ index . 1 }}
  fsGroup: {{ index . 1 }}
  seccompProfile: { type: RuntimeDefault }
nodeSelector: {{ toJson $values.nodeSelector }}
tolerations: {{ toJson $values.tolerations }}
imagePullSecrets:
  {{- range $values.image.pullSecrets }}
  - name: {{ . }}
  {{- end }}
{{- end }}

{{- define "confinement" -}}
securityContext:
  allowPrivilegeEscalation: false
  readOnlyRootFilesystem: true
  capabilities: { drop: [ALL] }
{{- end }}
