#!lua
-- Sets a field of a player's account, and tells their sockets. A deleted player gets no name or avatar again.
local player, field, value = ARGV[1], ARGV[2], ARGV[3]
local account = KEY.PLAYER:format(player)

if (field == "name" or field == "avatar") and redis.call("EXISTS", KEY.DELETED:format(player)) == 1 then
  return false
end
redis.call("HSET", account, field, value)
local version = redis.call("HINCRBY", account, "version", 1)
local name, avatar, bankroll, refills = unpack(redis.call("HMGET", account, "name", "avatar", "bankroll", "refills"))
local told = cjson.encode({
  id = player,
  name = name,
  avatar = avatar and cjson.decode(avatar) or nil,
  bankroll = tonumber(bankroll),
  refills = tonumber(refills),
  version = version,
  streaming = redis.call("HGET", account, "streaming") == "1",
})
redis.call("PUBLISH", account .. CHANNEL_SUFFIX, told)
return told
