#!/bin/sh
# Runs one member of a Redis that fails over, with its files in the current folder:
#
#     redis-node.sh primary|replica|sentinel FIRST_PRIMARY_HOST PORT [REDIS OPTIONS]
#
# The role counts only at the first start. Sentinel then writes each failover into node.conf.
set -eu
role=$1 host=$2 port=$3
shift 3

if [ ! -f node.conf ]; then
  case $role in
    sentinel)
      echo "sentinel monitor holecard $host $port 2"
      echo "sentinel down-after-milliseconds holecard 5000"
      echo "sentinel failover-timeout holecard 15000"
      ;;
    primary | replica)
      echo "appendonly yes"
      echo "appendfsync always"
      echo "maxmemory-policy noeviction"
      echo "protected-mode no"
      [ "$role" = primary ] || echo "replicaof $host $port"
      ;;
    *)
      echo "The role must be primary, replica or sentinel, not $role." >&2
      exit 1
      ;;
  esac > node.conf.new
  mv node.conf.new node.conf
fi

[ "$role" != sentinel ] || set -- --sentinel "$@"
exec redis-server node.conf "$@"
