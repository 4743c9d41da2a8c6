# Prometheus rules. For the Prometheus Operator, these groups are a PrometheusRule's spec.
groups:
  - name: dreadtable
    rules:
      - alert: DreadtableStoreFull
        expr: increase(dreadtable_store_errors_total{reason="STORE_FULL"}[5m]) > 0
        labels: { severity: critical }
        annotations: { summary: "Commands are refused because the store is full. Give it room, or delete tables." }
      - alert: DreadtableCommandsFail
        expr: >-
          sum(rate(dreadtable_frames_total{code=~"UNAVAILABLE|INTERNAL|DATA_LOSS"}[5m]))
          / sum(rate(dreadtable_frames_total[5m])) > 0.01
        for: 5m
        labels: { severity: critical }
        annotations: { summary: "Over 1% of frames fail on the server's side. Look at the store and the replicas." }
      - alert: DreadtableNoReplica
        expr: min by (service) (dreadtable_upstream_replicas) == 0
        for: 2m
        labels: { severity: critical }
        annotations: { summary: "A caller finds no replica of {{ $labels.service }} that is ready." }
      - alert: DreadtableSlow
        expr: histogram_quantile(0.99, sum by (le) (rate(dreadtable_frame_seconds_bucket[5m]))) > 0.25
        for: 10m
        labels: { severity: warning }
        annotations: { summary: "One frame in a hundred takes over 250 ms." }
      - alert: DreadtableTurnsClientsAway
        expr: sum(rate(dreadtable_connections_refused_total[5m])) > 0
        for: 5m
        labels: { severity: warning }
        annotations: { summary: "A process is at its limit of connections. Add replicas, or raise --connections." }
