# Two Holecard replicas on one Redis, behind Caddy. docs/hosting.md says how to use it.

x-app: &app
  build:
    context: .
    dockerfile: deploy/Dockerfile
  restart: unless-stopped
  # Every option of `holecard serve`, from .env or the shell. An empty one counts as not given.
  environment:
    HOLECARD_HOST: "${HOLECARD_HOST:-::}"
    HOLECARD_PORT: ${HOLECARD_PORT:-8000}
    HOLECARD_LAN: ${HOLECARD_LAN:-}
    HOLECARD_SHARE: ${HOLECARD_SHARE:-}
    HOLECARD_WORKERS: ${HOLECARD_WORKERS:-}
    HOLECARD_REDIS_URL: ${HOLECARD_REDIS_URL:-redis://redis:6379/0}
    HOLECARD_DATA_DIR: ${HOLECARD_DATA_DIR:-}
    HOLECARD_PUBLIC_URL: ${HOLECARD_PUBLIC_URL:-}
    HOLECARD_TRUSTED_PROXIES: 172.29.21.0/24,fd5c:7a1e:21::/64,${HOLECARD_TRUSTED_PROXIES:-}
    HOLECARD_NO_RATE_LIMITS: ${HOLECARD_NO_RATE_LIMITS:-}
    HOLECARD_PASSWORD: ${HOLECARD_PASSWORD:-}
    HOLECARD_REPLICAS: ${HOLECARD_REPLICAS:-}
    HOLECARD_ALLOW_DATA_LOSS: ${HOLECARD_ALLOW_DATA_LOSS:-}
  networks: [front, back]
  depends_on:
    redis:
      condition: service_healthy
  healthcheck:
    test: [CMD, python, -c, "import urllib.request; urllib.request.urlopen('http://127.0.0.1:${HOLECARD_PORT:-8000}/readyz')"]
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
      HOLECARD_UPSTREAMS: app1:${HOLECARD_PORT:-8000} app2:${HOLECARD_PORT:-8000}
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
    # Without it Docker relays IPv6 visitors, who then all have its address, and share one set of limits.
    enable_ipv6: true
    ipam:
      config:
        - subnet: 172.29.21.0/24
        - subnet: fd5c:7a1e:21::/64
  back:
    internal: true

volumes:
  redis:
  caddy:
