#!lua flags=no-writes
-- A table's state and totals, with what each of its players' accounts says about it, in one instant.
local id = ARGV[1]
local ledger = redis.call("HGETALL", KEY.LEDGER:format(id))

local accounts = {}
for index = 1, #ledger, 2 do
  local player = ledger[index]:match("^(.*):buy_in$")
  if player then
    accounts[#accounts + 1] = {
      player,
      redis.call("EXISTS", KEY.PLAYER:format(player)),
      redis.call("HGET", KEY.HOLDINGS:format(player), id),
    }
  end
end
return { redis.call("HGETALL", KEY.TABLE:format(id)), ledger, accounts }
