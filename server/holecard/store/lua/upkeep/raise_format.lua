#!lua flags=allow-oom
-- Raises the format's mark, and never lowers it: a later Holecard may be starting at the same moment.
local key, format = ARGV[1], ARGV[2]

if tonumber(redis.call("GET", key) or 0) < tonumber(format) then
  redis.call("SET", key, format)
end
