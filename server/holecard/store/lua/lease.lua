#!lua
-- Takes or renews a lease. One that has lapsed is never revived: others may have acted on its death.
-- Redis refuses this whole script when it cannot take writes, so it doubles as the health check.
local action, lease, lasts_ms = ARGV[1], ARGV[2], ARGV[3]

if action == "check" then
  return 1
end
if action == "renew" then
  return redis.call("PEXPIRE", KEY.LEASE:format(lease), lasts_ms)
end
redis.call("SET", KEY.LEASE:format(lease), 1, "PX", lasts_ms)
redis.call("SADD", KEY.LEASES, lease)
return 1
