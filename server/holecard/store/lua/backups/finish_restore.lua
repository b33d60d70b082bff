#!lua flags=allow-oom
-- Gives the keys of a restore their own names, all at one moment, if they are all that the store holds.
-- Each waits as `prefix`, the milliseconds that it is to last or 0, a colon and its name.
local prefix, expected, lease = ARGV[1], tonumber(ARGV[2]), "restored.0"

local names, count, cursor = {}, 0, "0"
repeat
  local page = redis.call("SCAN", cursor, "MATCH", prefix .. "*", "COUNT", 1000)
  cursor = page[1]
  for _, key in ipairs(page[2]) do
    count = count + (names[key] and 0 or 1)
    names[key] = { key:sub(#prefix + 1):match("^(%d+):(.*)$") }
  end
until cursor == "0"
if count ~= expected or redis.call("DBSIZE") ~= expected then
  return 0
end

for key, name in pairs(names) do
  if name[1] == "0" then
    redis.call("PERSIST", key)
  else
    redis.call("PEXPIRE", key, name[1])
  end
end
for key, name in pairs(names) do
  redis.call("RENAME", key, name[2])
end

-- A new epoch, since the secrets of the restored shoes may have been shown since (see rollbacks.py).
local epoch = (redis.call("MGET", KEY.EPOCH)[1] or ""):match("^%d+$") or 0
redis.call("SET", KEY.EPOCH, ("%.0f"):format(math.max(redis.call("TIME")[1] * 1000, epoch + 1)))

-- Left to a lease that is dead, as after a crash, so that the first worker takes them up without being asked.
for _, id in ipairs(redis.pcall("ZRANGE", KEY.DEADLINES, 0, -1)) do
  if redis.call("TYPE", KEY.TABLE:format(id)).ok == "hash" then
    redis.call("HSET", KEY.TABLE:format(id), "owner", lease)
    redis.call("SADD", KEY.OWNED:format(lease), id)
    redis.call("SADD", KEY.LEASES, lease)
  end
end
return 1
