#!lua flags=allow-oom
-- Lists the tables that this lease should run: those of dead owners, and those due with no other live owner.
local lease, now, most = ARGV[1], ARGV[2], ARGV[3]
local found = {}

-- A damaged table has no owner, and must not keep the others from being found.
local function owner_of(id)
  local owner = redis.pcall("HGET", KEY.TABLE:format(id), "owner")
  return type(owner) == "string" and owner
end

local alive = {}
for _, other in ipairs(redis.call("SMEMBERS", KEY.LEASES)) do
  alive[other] = redis.call("EXISTS", KEY.LEASE:format(other)) == 1
  if not alive[other] then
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

for _, id in ipairs(redis.call("ZRANGE", KEY.DEADLINES, "-inf", now, "BYSCORE", "LIMIT", 0, most)) do
  local owner = owner_of(id)
  if owner == lease or not alive[owner] then
    found[#found + 1] = id
  end
end
return found
