#!lua
-- Replaces a player's one-time link or recovery code, so that they have at most one of each.
local player, field, secret_key, lasts_ms = ARGV[1], ARGV[2], ARGV[3], ARGV[4]

if redis.call("EXISTS", KEY.DELETED:format(player)) == 1 then
  return false
end
local old = redis.call("HGET", KEY.PLAYER:format(player), field)
if old then
  redis.call("DEL", old)
end
redis.call("HSET", KEY.PLAYER:format(player), field, secret_key)
redis.call("SET", secret_key, player)
if lasts_ms then
  redis.call("PEXPIRE", secret_key, lasts_ms)
end
return 1
