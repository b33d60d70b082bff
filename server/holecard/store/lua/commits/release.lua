#!lua flags=allow-oom
-- Gives a table up. With a time, the sweep leaves the table alone until then.
local id, lease, not_before = ARGV[1], ARGV[2], ARGV[3]

redis.pcall("SREM", KEY.OWNED:format(lease), id)
if redis.call("HGET", KEY.TABLE:format(id), "owner") == lease then
  redis.call("HDEL", KEY.TABLE:format(id), "owner")
  if not_before then
    redis.call("ZADD", KEY.DEADLINES, "XX", not_before, id)
  end
end
