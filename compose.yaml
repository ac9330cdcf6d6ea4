services:
  game:
    build: .
    ports:
      # Behind a proxy, set PUBLISH_ON=127.0.0.1: a published port goes round a firewall such as ufw.
      - "${PUBLISH_ON:+${PUBLISH_ON}:}${PORT:-8000}:8000"
    environment:
      REDIS_URL: redis://redis:6379
      # Compose hands on only the settings that are named here.
      PLAYNINE_PUBLIC_URL: ${PLAYNINE_PUBLIC_URL:-}
      PLAYNINE_PASSWORD: ${PLAYNINE_PASSWORD:-}
      PLAYNINE_PUSH_HOSTS: ${PLAYNINE_PUSH_HOSTS:-}
      PLAYNINE_TRUSTED_PROXIES: ${PLAYNINE_TRUSTED_PROXIES:-0}
      PLAYNINE_RATE_LIMITS: ${PLAYNINE_RATE_LIMITS:-}
      PLAYNINE_HELD_POLLS: ${PLAYNINE_HELD_POLLS:-}
      PLAYNINE_PACE: ${PLAYNINE_PACE:-}
      PLAYNINE_METRICS: ${PLAYNINE_METRICS:-}
      WEB_CONCURRENCY: ${WEB_CONCURRENCY:-1}
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    restart: unless-stopped
    depends_on:
      redis:
        condition: service_healthy

  redis:
    image: redis:7-alpine
    # A move is on disk before it is acknowledged.
    command: ["redis-server", "--appendonly", "yes", "--appendfsync", "always", "--save", ""]
    volumes:
      - rooms:/data
    restart: unless-stopped
    healthcheck:
      test: ["CMD", "redis-cli", "ping"]
      interval: 5s

volumes:
  rooms:
