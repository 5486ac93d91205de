# docs/deployment.md says how to start this. These containers have not been run on an engine yet.
name: ladder

x-ladder: &ladder
  build: .
  init: true
  restart: unless-stopped
  environment:
    DATABASE_URL: postgres://ladder:${POSTGRES_PASSWORD:?set it in .env}@postgres/ladder
    REDIS_URL: redis://redis:6379/0
    LADDER_SECRET_KEY: ${LADDER_SECRET_KEY:?set it in .env}
    LADDER_ALLOWED_HOSTS: ${LADDER_ALLOWED_HOSTS:-}
    LADDER_SUBMIT_RATE: ${LADDER_SUBMIT_RATE:-}
    LADDER_FROM_EMAIL: ${LADDER_FROM_EMAIL:-}
    EMAIL_URL: ${EMAIL_URL:-}
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }

services:
  web:
    <<: *ladder
    command: [web, --host, 0.0.0.0]
    ports: ["${LADDER_ADDRESS:-127.0.0.1:8000}:8000"]
    healthcheck:
      test:
        - CMD
        - python
        - -c
        - import urllib.request; urllib.request.urlopen("http://127.0.0.1:8000/healthz")
      interval: 10s
      start_period: 90s

  worker:
    <<: *ladder
    command: [worker]
    stop_grace_period: 60s
    # Docker's default profiles forbid the user namespaces that bubblewrap makes.
    security_opt: [seccomp=unconfined, apparmor=unconfined, systempaths=unconfined]

  sweeper:
    <<: *ladder
    command: [sweeper]

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: ladder
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes: [database:/var/lib/postgresql/data]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, ladder]
      interval: 2s
      retries: 30

  redis:
    image: redis:7
    restart: unless-stopped
    # It holds only wake-ups, so it saves nothing.
    command: [redis-server, --save, ""]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 2s
      retries: 30

volumes:
  database:
