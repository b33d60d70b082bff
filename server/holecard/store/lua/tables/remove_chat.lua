#!lua
-- Removes a player's lines from a table's chat, and uses two numbers up if there were any. It returns the last.
local id, player = ARGV[1], ARGV[2]
local table_key, lines = KEY.TABLE:format(id), KEY.CHAT:format(id)

local removed = 0
for _, line in ipairs(redis.pcall("LRANGE", lines, 0, -1)) do
  -- By its text, so that a damaged line goes too. A quotation mark that someone typed is stored escaped.
  if line:find('"player":"' .. player .. '"', 1, true) then
    removed = removed + redis.call("LREM", lines, 1, line)
  end
end
return removed > 0 and redis.call("EXISTS", table_key) == 1 and redis.call("HINCRBY", table_key, "chat", 2)
