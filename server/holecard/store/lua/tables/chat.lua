#!lua
-- Stores and publishes a chat line, once. A line that is to be refused is only looked up.
local plan = cjson.decode(ARGV[1])
local table_key, lines = KEY.TABLE:format(plan.table), KEY.CHAT:format(plan.table)

local stored_at = redis.call("GET", plan.command_key)
if stored_at then
  return tonumber(stored_at)
end
local seq = redis.call("HGET", table_key, "seq")
if plan.refused or not seq or redis.call("EXISTS", KEY.DELETED:format(plan.line.player)) == 1 then
  return false
end

-- On a key of another type this fails, before a number is used up.
redis.call("LLEN", lines)
plan.line.number = redis.call("HINCRBY", table_key, "chat", 1)
local line = cjson.encode(plan.line)
redis.call("RPUSH", lines, line)
redis.call("LTRIM", lines, -KEEP.chat_lines, -1)
redis.call("PEXPIRE", lines, KEEP.chat_ms)
redis.call("SET", plan.command_key, seq, "PX", KEEP.command_ms)
redis.call("PUBLISH", lines .. CHANNEL_SUFFIX, line)
return tonumber(seq)
