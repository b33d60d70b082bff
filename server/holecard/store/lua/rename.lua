#!lua
-- Renames a player, and tells their sockets.
local player, name = ARGV[1], ARGV[2]
local account = KEY.PLAYER:format(player)

redis.call("HSET", account, "name", name)
local version = redis.call("HINCRBY", account, "version", 1)
local bankroll, refills = unpack(redis.call("HMGET", account, "bankroll", "refills"))
local told = cjson.encode({
  id = player, name = name, bankroll = tonumber(bankroll), refills = tonumber(refills), version = version,
})
redis.call("PUBLISH", account, told)
return told
