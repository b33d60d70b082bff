#!lua flags=allow-oom
-- Lists the tables that this lease should run: those of dead owners, and those due with no other live owner.
-- Before them comes the longest that another live lease has gone without a renewal.
local lease, now, most, too_late, lease_ms = ARGV[1], ARGV[2], ARGV[3], ARGV[4], ARGV[5]
local found, least_left_ms = {}, tonumber(lease_ms)

-- A damaged table has no owner, and must not keep the others from being found.
local function owner_of(id)
  local owner = redis.pcall("HGET", KEY.TABLE:format(id), "owner")
  return type(owner) == "string" and owner
end

local alive = {}
for _, other in ipairs(redis.call("SMEMBERS", KEY.LEASES)) do
  local left_ms = redis.call("PTTL", KEY.LEASE:format(other))
  alive[other] = left_ms ~= -2
  if other ~= lease and left_ms >= 0 then
    least_left_ms = math.min(least_left_ms, left_ms)
  end
  -- Redis's clock has gone back, which would keep a dead worker's lease alive.
  if left_ms > 2 * lease_ms then
    redis.call("PEXPIRE", KEY.LEASE:format(other), lease_ms)
  elseif not alive[other] then
    local owned = KEY.OWNED:format(other)
    for _, id in ipairs(redis.call("SRANDMEMBER", owned, most)) do
      if owner_of(id) == other then
        found[#found + 1] = id
      else
        redis.call("SREM", owned, id)
      end
    end
    if redis.call("EXISTS", owned) == 0 then
      redis.call("SREM", KEY.LEASES, other)
    end
  end
end

-- A table is due `too_late` only if the clock has gone back, and its next owner mends that.
for _, span in ipairs({ { "-inf", now }, { too_late, "+inf" } }) do
  for _, id in ipairs(redis.call("ZRANGE", KEY.DEADLINES, span[1], span[2], "BYSCORE", "LIMIT", 0, most)) do
    local owner = owner_of(id)
    if owner == lease or not alive[owner] then
      found[#found + 1] = id
    end
  end
end
return { lease_ms - least_left_ms, found }
