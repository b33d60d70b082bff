#!lua
-- Replaces round or shoe `number` of a table, unless it has changed since it was read. One that is gone is done.
local id, kind, number, old, new = ARGV[1], ARGV[2], tonumber(ARGV[3]), ARGV[4], ARGV[5]
local list = KEY[kind:upper()]:format(id)

local from_the_end = number - tonumber(redis.call("HGET", KEY.TABLE:format(id), kind) or 0) - 1
local stored = from_the_end < 0 and redis.call("LINDEX", list, from_the_end)
if stored == old then
  redis.call("LSET", list, from_the_end, new)
end
return (not stored or stored == old) and 1 or 0
