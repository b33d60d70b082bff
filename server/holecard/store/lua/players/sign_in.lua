#!lua
-- Gives another token to the player behind a one-time link or a recovery code. The oldest of too many lapses.
local secret_key, once, token_hash = ARGV[1], ARGV[2] == "1", ARGV[3]

local player = redis.call(once and "GETDEL" or "GET", secret_key)
if not player then
  return false
end
redis.call("SET", KEY.TOKEN:format(token_hash), player)
if redis.call("LPUSH", KEY.LATER_TOKENS:format(player), token_hash) > KEEP.later_tokens then
  redis.call("DEL", KEY.TOKEN:format(redis.call("RPOP", KEY.LATER_TOKENS:format(player))))
end
return player
