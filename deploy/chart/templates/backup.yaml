{{- $backup := include "withDefaults" (list $ "backup") | fromJson }}
{{- if $backup.enabled }}
{{- $part := list $ "backup" }}
{{- $redisCa := .Values.redis.ca.name }}
apiVersion: batch/v1
kind: CronJob
metadata:
  {{- include "metadata" $part | nindent 2 }}
spec:
  schedule: {{ quote $backup.schedule }}
  concurrencyPolicy: Forbid
  jobTemplate:
    spec:
      # One damaged table fails the job after it has saved the others. Each repeat would then delete an older backup.
      backoffLimit: 0
      # A job that never ends would keep all later ones from starting.
      activeDeadlineSeconds: 21600
      template:
        metadata:
          labels:
            {{- include "selector" $part | nindent 12 }}
        spec:
          {{- include "pod" (list $ 65532) | nindent 10 }}
          restartPolicy: Never
          containers:
            - name: backup
              {{- include "image" $ | nindent 14 }}
              args: [table, backup, /backups, --keep, {{ int $backup.keep | quote }}]
              env:
                {{- include "storeVariables" $ | nindent 16 }}
                {{- include "ownVariables" .Values.session | nindent 16 }}
              resources: {{ toJson $backup.resources }}
              {{- include "confinement" . | nindent 14 }}
              volumeMounts:
                - { name: backups, mountPath: /backups }
                {{- if $redisCa }}
                - { name: redis, mountPath: /secrets/redis, readOnly: true }
                {{- end }}
          volumes:
            - { name: backups, persistentVolumeClaim: { claimName: {{ $backup.existingClaim | default (include "name" $part) | quote }} } }
            {{- with $redisCa }}
            - { name: redis, secret: { secretName: {{ quote . }}, defaultMode: 288 } }
            {{- end }}
{{- if not $backup.existingClaim }}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  {{- include "metadata" $part | nindent 2 }}
  annotations: { helm.sh/resource-policy: keep }
spec:
  accessModes: [ReadWriteOnce]
  {{- with $backup.storageClass }}
  storageClassName: {{ quote . }}
  {{- end }}
  resources: { requests: { storage: {{ quote $backup.storage }} } }
{{- end }}
{{- end }}
