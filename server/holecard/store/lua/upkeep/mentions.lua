#!lua flags=no-writes
-- Which of these tables, or results, have a player's id anywhere that a name may stand beside it.
local player, kind = ARGV[1], ARGV[2]

-- A damaged key has nothing to read, and must not keep the others from being searched.
local function has_id(stored)
  return type(stored) == "string" and stored:find(player, 1, true) ~= nil
end

local MENTIONS = {
  result = function(id)
    return has_id(redis.pcall("HGET", KEY.RESULT:format(id), "summary"))
  end,
  table = function(id)
    return has_id(table.concat(redis.pcall("HVALS", KEY.TABLE:format(id)), " "))
      or redis.pcall("HEXISTS", KEY.LEDGER:format(id), player .. ":name") == 1
      or type(redis.pcall("ZSCORE", KEY.COMING:format(id), player)) == "string"
      or has_id(table.concat(redis.pcall("LRANGE", KEY.CHAT:format(id), 0, -1)))
  end,
}

local found = {}
for index = 3, #ARGV do
  if MENTIONS[kind](ARGV[index]) then
    found[#found + 1] = ARGV[index]
  end
end
return found
