# Adds two Redis replicas and three Sentinels to docker-compose.yml. docs/hosting.md says how to use it.
# The addresses are fixed, since Sentinel remembers each server by its address.

x-app: &app
  environment:
    HOLECARD_REDIS_URL: ${HOLECARD_REDIS_URL:-redis+sentinel://sentinel1,sentinel2,sentinel3/holecard}
    HOLECARD_REPLICAS: ${HOLECARD_REPLICAS:-1}
  depends_on:
    sentinel1:
      condition: service_healthy

x-node: &node
  image: redis:7.4-alpine
  restart: unless-stopped
  user: redis

x-replica: &replica
  <<: *node
  command: [sh, /redis-node.sh, replica, 172.29.22.11, "6379"]
  healthcheck:
    test: [CMD-SHELL, redis-cli ping | grep -q PONG]
    interval: 5s
    timeout: 3s

x-sentinel: &sentinel
  <<: *node
  command: [sh, /redis-node.sh, sentinel, 172.29.22.11, "6379"]
  healthcheck:
    test: [CMD-SHELL, redis-cli -p 26379 ping | grep -q PONG]
    interval: 5s
    timeout: 3s

services:
  app1: *app
  app2: *app

  redis:
    <<: *node
    command: [sh, /redis-node.sh, primary, 172.29.22.11, "6379"]
    volumes: ["./deploy/redis-node.sh:/redis-node.sh:ro"]
    networks: {back: {ipv4_address: 172.29.22.11}}
  redis2:
    <<: *replica
    volumes: ["redis2:/data", "./deploy/redis-node.sh:/redis-node.sh:ro"]
    networks: {back: {ipv4_address: 172.29.22.12}}
  redis3:
    <<: *replica
    volumes: ["redis3:/data", "./deploy/redis-node.sh:/redis-node.sh:ro"]
    networks: {back: {ipv4_address: 172.29.22.13}}
  sentinel1:
    <<: *sentinel
    volumes: ["sentinel1:/data", "./deploy/redis-node.sh:/redis-node.sh:ro"]
    networks: {back: {ipv4_address: 172.29.22.14}}
  sentinel2:
    <<: *sentinel
    volumes: ["sentinel2:/data", "./deploy/redis-node.sh:/redis-node.sh:ro"]
    networks: {back: {ipv4_address: 172.29.22.15}}
  sentinel3:
    <<: *sentinel
    volumes: ["sentinel3:/data", "./deploy/redis-node.sh:/redis-node.sh:ro"]
    networks: {back: {ipv4_address: 172.29.22.16}}

networks:
  back:
    ipam:
      config:
        - subnet: 172.29.22.0/24
          # The apps get theirs from here, and so never take that of a Redis that is down.
          ip_range: 172.29.22.128/25

volumes:
  redis2:
  redis3:
  sentinel1:
  sentinel2:
  sentinel3:
