# One host, on the embedded store: DREADTABLE_ADMIN_KEY=... docker compose -f deploy/compose.yaml up -d
name: dreadtable

services:
  dreadtable:
    image: dreadtable:0.2.0
    build:
      context: ..
      dockerfile: deploy/Containerfile
    environment:
      DREADTABLE_ADMIN_KEY: ${DREADTABLE_ADMIN_KEY:?choose a long random admin key}
      DREADTABLE_OPS_LISTEN: 0.0.0.0:9666
      DREADTABLE_LOG_FORMAT: json
      # These are passed on if they are set.
      DREADTABLE_PUBLIC_URL:
      DREADTABLE_ALLOW_ORIGIN:
    ports:
      - "${DREADTABLE_PORT:-8666}:8666"
      - "127.0.0.1:9666:9666"
    volumes:
      - tables:/data
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    stop_grace_period: 15s
    restart: unless-stopped

volumes:
  tables:
