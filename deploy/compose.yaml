# Two api and two worker processes on PostgreSQL and S3, behind nginx.
# Put POSTGRES_PASSWORD, S3_SECRET_ACCESS_KEY, ADMIN_PASSWORD and any other setting in deploy/.env, then:
#   docker compose --file deploy/compose.yaml up --build
# It speaks plain HTTP, on 127.0.0.1:8080 only. Put a proxy that ends TLS in front, and set PUBLIC_URL to its address.
name: brandwright

x-brandwright: &brandwright
  build: { context: .., dockerfile: deploy/Dockerfile }
  init: true
  restart: unless-stopped
  stop_grace_period: 40s
  deploy: { replicas: 2 }
  env_file: [{ path: .env, required: false }]
  environment:
    PUBLIC_URL: ${PUBLIC_URL:-http://localhost:8080}
    # The nginx below, and the proxy in front of it.
    TRUSTED_PROXIES: ${TRUSTED_PROXIES:-2}
    ADMIN_PASSWORD: ${ADMIN_PASSWORD:?}
    DATABASE_URL: postgres://brandwright:${POSTGRES_PASSWORD:?}@postgres/brandwright
    S3_ENDPOINT: http://storage:8333
    S3_BUCKET: brandwright
    S3_ACCESS_KEY_ID: brandwright
    S3_SECRET_ACCESS_KEY: ${S3_SECRET_ACCESS_KEY:?}
    # For a collector on this project's network. The port is not published.
    METRICS_HOST: 0.0.0.0
    METRICS_PORT: 9464
  depends_on:
    postgres: { condition: service_healthy }
    bucket: { condition: service_completed_successfully }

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

  storage:
    image: chrislusf/seaweedfs:4.18
    restart: unless-stopped
    command:
      [server, -dir=/data, -ip=storage, -s3, -master.telemetry=false, -master.volumeSizeLimitMB=1024, -volume.max=0]
    environment:
      AWS_ACCESS_KEY_ID: brandwright
      AWS_SECRET_ACCESS_KEY: ${S3_SECRET_ACCESS_KEY:?}
    volumes: ['files:/data']

  bucket:
    image: chrislusf/seaweedfs:4.18
    entrypoint: [sh, -c]
    command:
      - >-
        until echo s3.bucket.list | weed shell -master storage:9333 | grep -q brandwright; do
        echo 's3.bucket.create -name brandwright' | weed shell -master storage:9333; sleep 2; done
    depends_on: [storage]

volumes:
  database:
  files:
