# Two Holecard replicas on one Redis, behind Caddy. docs/hosting.md says how to use it.

x-app: &app
  build:
    context: .
    dockerfile: deploy/Dockerfile
  restart: unless-stopped
  environment:
    HOLECARD_REDIS_URL: redis://redis:6379/0
    HOLECARD_PUBLIC_URL: ${HOLECARD_PUBLIC_URL:-}
    HOLECARD_TRUSTED_PROXIES: 172.29.21.0/24
  networks: [front, back]
  depends_on:
    redis:
      condition: service_healthy
  healthcheck:
    test: [CMD, python, -c, "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/readyz')"]
    interval: 10s
    timeout: 5s
    start_period: 10s
  read_only: true
  cap_drop: [ALL]

services:
  app1: *app
  app2: *app

  redis:
    image: redis:7.4-alpine
    restart: unless-stopped
    command: [redis-server, --appendonly, "yes", --appendfsync, always, --maxmemory-policy, noeviction]
    volumes: ["redis:/data"]
    networks: [back]
    healthcheck:
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]
      interval: 5s
      timeout: 3s

  caddy:
    image: caddy:2-alpine
    restart: unless-stopped
    environment:
      HOLECARD_SITE: ${HOLECARD_SITE:-:80}
      HOLECARD_UPSTREAMS: app1:8000 app2:8000
    ports: ["80:80", "443:443"]
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - caddy:/data
    networks: [front]
    depends_on:
      app1:
        condition: service_healthy
      app2:
        condition: service_healthy
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:2019/config/"]
      interval: 10s
      timeout: 5s

networks:
  front:
    ipam:
      config:
        - subnet: 172.29.21.0/24
  back:
    internal: true

volumes:
  redis:
  caddy:
