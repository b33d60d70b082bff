#!lua
-- Ends a player's one-time link, and every token but `kept`. With `deleted_at`, it also empties the account.
local player, kept, deleted_at, deleted_name = ARGV[1], ARGV[2], ARGV[3], ARGV[4]
local account, later = KEY.PLAYER:format(player), KEY.LATER_TOKENS:format(player)

local name, first, link, recovery = unpack(redis.call("HMGET", account, "name", "first_token", "link", "recovery"))
-- Of two devices that sign each other out, only the first does.
if not name or (not deleted_at and redis.call("GET", KEY.TOKEN:format(kept)) ~= player) then
  return false
end

for _, hash in ipairs({ first or "", unpack(redis.call("LRANGE", later, 0, -1)) }) do
  if hash ~= kept then
    redis.call("DEL", KEY.TOKEN:format(hash))
  end
end
redis.call("DEL", later)
if link then
  redis.call("DEL", link)
end
redis.call("HDEL", account, "link")
redis.call("HSET", account, "first_token", kept)
-- A version that is never published. A worker that finds one missing looks its sockets' tokens up again.
redis.call("HINCRBY", account, "version", 1)

if deleted_at then
  if redis.call("HSETNX", KEY.DELETED:format(player), "at", deleted_at) == 1 then
    redis.call("HSET", KEY.DELETIONS, player, name)
  end
  if recovery then
    redis.call("DEL", recovery)
  end
  redis.call("HDEL", account, "recovery", "avatar", "password")
  redis.call("HSET", account, "name", deleted_name)
end
return 1
