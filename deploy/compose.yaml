# Two replicas on PostgreSQL and Redis. They listen on the host's loopback, for the nginx of nginx.conf.
name: postern

x-replica: &replica
  build: { context: .., dockerfile: deploy/Dockerfile }
  restart: unless-stopped
  stop_grace_period: 60s
  # Any setting can go into this file. The lines below it have the last word.
  env_file: [{ path: .env, required: false }]
  environment:
    HOST: 0.0.0.0
    PORT: 3000
    DATA_DIR: /data
    BACKUP_DIR: ${BACKUP_DIR:-}
    PUBLIC_URL: ${PUBLIC_URL:?the address that browsers use}
    DATABASE_URL: postgresql://postern:${POSTGRES_PASSWORD:?letters and digits}@postgres/postern
    REDIS_URL: redis://redis:6379
    SMTP_URL: ${SMTP_URL:-}
    MAIL_FROM: ${MAIL_FROM:-}
    METRICS_TOKEN: ${METRICS_TOKEN:-}
    # The host's nginx arrives from the network's gateway.
    TRUSTED_PROXIES: 172.29.0.1
  # Shared, so that backups and their journal are in one place.
  volumes:
    - data:/data
    # The host's BACKUP_DIR, at the same path. Compose cannot leave a line out, so without one it mounts the data again.
    - ${BACKUP_DIR:-data}:${BACKUP_DIR:-/mnt/data}
  depends_on:
    postgres: { condition: service_healthy }

services:
  postern-1:
    <<: *replica
    ports: ["127.0.0.1:3000:3000"]
  postern-2:
    <<: *replica
    ports: ["127.0.0.1:3001:3000"]

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: postern
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?letters and digits}
    volumes: [postgres:/var/lib/postgresql/data]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, postern]
      interval: 2s
      retries: 30

  redis:
    image: redis:7
    restart: unless-stopped
    # It holds only rate limits, which need not survive a restart.
    command: [redis-server, --save, ""]

networks:
  default:
    ipam:
      config: [{ subnet: 172.29.0.0/24, gateway: 172.29.0.1 }]

volumes:
  data:
  postgres:
