{{- if .Values.monitoring.dashboard }}
apiVersion: v1
kind: ConfigMap
metadata:
  {{- include "metadata" (list $ "dashboard") | nindent 2 }}
    grafana_dashboard: "1"
data:
  dreadtable.json: {{ .Files.Get "monitoring/dashboard.json" | quote }}
{{- end }}
