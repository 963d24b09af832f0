# One instance behind Caddy, which gets the certificate. In this folder:
#
#   echo DOMAIN=play.example.com > .env
#   docker compose up -d --build

name: lianlian

services:
  lianlian:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    env_file: .env # for any LIANLIAN_ settings
    environment:
      LIANLIAN_PUBLIC_URL: ${LIANLIAN_PUBLIC_URL:-https://${DOMAIN}}
      # The port is not published, so only Caddy can reach it.
      LIANLIAN_TRUSTED_PROXIES: ${LIANLIAN_TRUSTED_PROXIES:-private}
    volumes:
      - rooms:/data
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    restart: unless-stopped
    logging:
      driver: local # which rotates its files

  caddy:
    image: caddy:2
    environment:
      DOMAIN: ${DOMAIN:?put DOMAIN=play.example.com in deploy/.env}
      UPSTREAM: lianlian:8080
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes:
      - ./caddy/root.caddyfile:/etc/caddy/Caddyfile:ro,z
      - certificates:/data
    restart: unless-stopped
    logging:
      driver: local

volumes:
  rooms:
  certificates:
