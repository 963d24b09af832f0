# Two instances and Redis behind Caddy, so that either instance can be replaced
# in the middle of a game. In this folder:
#
#   echo DOMAIN=play.example.com > .env
#   docker compose -f compose.redis.yaml up -d --build

name: lianlian

x-service: &service
  restart: unless-stopped
  logging:
    driver: local # which rotates its files

x-instance: &instance
  <<: *service
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  env_file: .env # for any LIANLIAN_ settings
  environment:
    LIANLIAN_PUBLIC_URL: ${LIANLIAN_PUBLIC_URL:-https://${DOMAIN}}
    # No port is published but Caddy's, so only these containers reach each other.
    LIANLIAN_TRUSTED_PROXIES: ${LIANLIAN_TRUSTED_PROXIES:-private}
    LIANLIAN_REDIS: ${LIANLIAN_REDIS:-redis://redis:6379}
  depends_on:
    redis:
      condition: service_healthy
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

services:
  one: *instance
  two: *instance

  redis:
    <<: *service
    image: redis:7-alpine
    # A snapshot a minute is enough, since the instances put live rooms back, and play goes on if one fails.
    # It never evicts, which would delete people's games. LIANLIAN_MAX_STORED bounds its memory.
    command: redis-server --save 60 1 --stop-writes-on-bgsave-error no --maxmemory-policy noeviction --loglevel warning
    volumes:
      - redis:/data
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

  caddy:
    <<: *service
    image: caddy:2
    environment:
      DOMAIN: ${DOMAIN:?put DOMAIN=play.example.com in deploy/.env}
      UPSTREAMS: one:8080 two:8080
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes:
      - ./caddy/balanced.caddyfile:/etc/caddy/Caddyfile:ro,z
      - certificates:/data

volumes:
  redis:
  certificates:
