#!lua
-- Stores a new, empty table under two codes, unless either is in use.
local plan = cjson.decode(ARGV[1])
local table_key = KEY.TABLE:format(plan.table)
local code_key, watch_key = KEY.CODE:format(plan.code), KEY.CODE:format(plan.watch_code)

if redis.call("EXISTS", KEY.DELETED:format(plan.host)) == 1 then
  return "deleted"
end
if redis.call("EXISTS", code_key, watch_key) > 0 then
  return 0
end
redis.call("HSET", table_key, "seq", 0, "name", plan.name, "house", 0,
  "owned_by", plan.host, "code", plan.code, "watch_code", plan.watch_code, unpack(ARGV, 2))
-- Its first secret is new, whatever has happened to the store before (see rollbacks.py).
local epoch = (redis.call("MGET", KEY.EPOCH)[1] or ""):match("^%d+$")
if epoch then
  redis.call("HSET", table_key, "doubt", epoch)
end
redis.call("PEXPIRE", table_key, KEEP.empty_table_ms)
redis.call("SET", code_key, "play:" .. plan.table .. ":0", "PX", KEEP.empty_table_ms)
redis.call("SET", watch_key, "watch:" .. plan.table, "PX", KEEP.empty_table_ms)

local recent = KEY.RECENT_TABLES:format(plan.host)
redis.call("ZADD", recent, plan.now, plan.table)
redis.call("ZREMRANGEBYRANK", recent, 0, -KEEP.recent_tables - 1)
return 1
