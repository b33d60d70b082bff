#!lua
-- Ends a player's one-time link, and every token but `kept`. With a `deletion`, it also empties the account.
local plan = cjson.decode(ARGV[1])
local player, kept, deletion = plan.player, plan.kept, plan.deletion
local account, later = KEY.PLAYER:format(player), KEY.LATER_TOKENS:format(player)

local name, first, link, recovery = unpack(redis.call("HMGET", account, "name", "first_token", "link", "recovery"))
-- Of two devices that sign each other out, only the first does.
if not name or (kept and redis.call("GET", KEY.TOKEN:format(kept)) ~= player) then
  return false
end

for _, hashes in ipairs({ redis.call("LRANGE", later, 0, -1), plan.found, { first or nil } }) do
  for _, hash in ipairs(hashes) do
    if hash ~= kept then
      redis.call("DEL", KEY.TOKEN:format(hash))
    end
  end
end
redis.call("DEL", later)
if link then
  redis.call("DEL", link)
end
redis.call("HDEL", account, "link")
redis.call("HSET", account, "first_token", kept or "")
-- A version that is never published. A worker that finds one missing looks its sockets' tokens up again.
redis.call("HINCRBY", account, "version", 1)

if deletion then
  if redis.call("HSETNX", KEY.DELETED:format(player), "at", deletion.at) == 1 then
    redis.call("HSET", KEY.DELETIONS, player, name)
  end
  if recovery then
    redis.call("DEL", recovery)
  end
  redis.call("HDEL", account, "recovery", "avatar", "password")
  redis.call("HSET", account, "name", deletion.name)
end
return 1
