# Two api and two worker processes on PostgreSQL and one shared folder of files, behind nginx.
# Put POSTGRES_PASSWORD, ADMIN_PASSWORD and any other setting in deploy/.env, then:
#   docker compose --file deploy/compose.yaml up --build
# It speaks plain HTTP, on 127.0.0.1:8080 only. Put a proxy that ends TLS in front, and set PUBLIC_URL to its address.
name: brandwright

x-brandwright: &brandwright
  build: { context: .., dockerfile: deploy/Dockerfile }
  init: true
  restart: unless-stopped
  stop_grace_period: 40s
  deploy: { replicas: 2 }
  volumes: ['data:/data']
  env_file: [{ path: .env, required: false }]
  environment:
    PUBLIC_URL: ${PUBLIC_URL:-http://localhost:8080}
    # The nginx below, and the proxy in front of it.
    TRUSTED_PROXIES: ${TRUSTED_PROXIES:-2}
    ADMIN_PASSWORD: ${ADMIN_PASSWORD:?}
    DATABASE_URL: postgres://brandwright@postgres/brandwright
    # Apart from the URL, in which a / or # would have to be escaped.
    PGPASSWORD: ${POSTGRES_PASSWORD:?}
    # For a collector on this project's network. The port is not published.
    METRICS_HOST: 0.0.0.0
    METRICS_PORT: 9464
  depends_on:
    postgres: { condition: service_healthy }

services:
  proxy:
    image: nginx:1.27-alpine
    restart: unless-stopped
    ports: ['127.0.0.1:8080:8080']
    volumes: ['./nginx.conf:/etc/nginx/conf.d/default.conf:ro']
    depends_on:
      # nginx reads the replicas' addresses as it starts.
      api: { condition: service_healthy, restart: true }

  api:
    <<: *brandwright
    command: [api]
    healthcheck:
      test:
        [CMD, node, -e, "fetch('http://127.0.0.1:4200/health/ready').then((reply) => process.exit(reply.ok ? 0 : 1))"]
      interval: 10s
      start_period: 60s

  worker:
    <<: *brandwright
    command: [worker]

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: brandwright
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes: ['database:/var/lib/postgresql/data']
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, brandwright]
      interval: 5s

volumes:
  database:
  data:
