#!lua flags=no-writes
-- A player's totals and holdings, with whether each holding's table knows them, in one instant.
local player = ARGV[1]
local stored = redis.call("HGETALL", KEY.HOLDINGS:format(player))

local holdings = {}
for index = 1, #stored, 2 do
  local id = stored[index]
  -- Someone who sat down for a contest has a name in the ledger, and nothing else.
  local field = stored[index + 1] == "0 0" and ":name" or ":buy_in"
  local known = redis.call("EXISTS", KEY.TABLE:format(id)) * redis.call("HEXISTS", KEY.LEDGER:format(id), player .. field)
  holdings[#holdings + 1] = { id, stored[index + 1], known }
end
local totals = redis.call("HMGET", KEY.PLAYER:format(player), "bankroll", "granted", "net", "refills")
return { totals, holdings, redis.call("EXISTS", KEY.DELETED:format(player)) }
