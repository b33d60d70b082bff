#!lua flags=no-writes
-- Reads up to `most` of a table's rounds or shoes, from number `from` on or, with a `from` of 0, the last.
local id, kind, from, most = ARGV[1], ARGV[2], tonumber(ARGV[3]), tonumber(ARGV[4])
local list = (kind == "rounds" and KEY.ROUNDS or KEY.SHOES):format(id)

local last = tonumber(redis.call("HGET", KEY.TABLE:format(id), kind) or 0)
local first = last - redis.call("LLEN", list) + 1
from = from == 0 and last - most + 1 or from
local start, stop = math.max(from, first), math.min(from + most - 1, last)
return { first, last, start <= stop and redis.call("LRANGE", list, start - first, stop - first) or {} }
