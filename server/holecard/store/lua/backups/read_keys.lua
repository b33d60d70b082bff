#!lua flags=no-writes
-- Reads keys, whatever their type. So that play waits little, it stops once it has `most_bytes`, and gives
-- only the `first_items` of a list. With no names it reads all of every key that fits the pattern.
local pattern, most_bytes, first_items = ARGV[1], tonumber(ARGV[2]), tonumber(ARGV[3])
local names = { unpack(ARGV, 4) }

if #names == 0 then
  most_bytes, first_items = math.huge, 0
  local cursor = "0"
  repeat
    local page = redis.call("SCAN", cursor, "MATCH", pattern, "COUNT", 1000)
    cursor = page[1]
    for _, name in ipairs(page[2]) do
      names[#names + 1] = name
    end
  until cursor == "0"
end

local function items_of(name, kind)
  if kind == "string" then
    return { redis.call("GET", name) }
  elseif kind == "hash" then
    return redis.call("HGETALL", name)
  elseif kind == "list" then
    return redis.call("LRANGE", name, 0, first_items - 1)
  elseif kind == "set" then
    return redis.call("SMEMBERS", name)
  elseif kind == "zset" then
    return redis.call("ZRANGE", name, 0, -1, "WITHSCORES")
  elseif kind == "none" then
    return {}
  end
  error({ err = "FAULT " .. name .. " is a " .. kind .. ", which a backup cannot hold" })
end

local found, bytes = {}, 0
for _, name in ipairs(names) do
  local kind = redis.call("TYPE", name).ok
  local items = items_of(name, kind)
  found[#found + 1] = { name, kind, redis.call("PEXPIRETIME", name), items }
  for _, item in ipairs(items) do
    bytes = bytes + #item
  end
  if bytes >= most_bytes then
    break
  end
end
return found
