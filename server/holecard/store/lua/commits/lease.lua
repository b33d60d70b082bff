#!lua
-- Takes or renews a lease. One that has lapsed is never revived: others may have acted on its death.
-- Redis refuses this whole script when it cannot take writes, so it doubles as the health check.
local action, lease, lasts_ms = ARGV[1], ARGV[2], ARGV[3]

if action == "renew" then
  if redis.call("PEXPIRE", KEY.LEASE:format(lease), lasts_ms) == 0 then
    return 0
  end
else
  redis.call("SET", KEY.LEASE:format(lease), 1, "PX", lasts_ms)
end
-- At each renewal too, since a damaged set is replaced by an empty one.
redis.pcall("SADD", KEY.LEASES, lease)
return 1
