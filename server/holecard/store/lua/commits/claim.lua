#!lua
-- Makes a lease the owner of a table, unless a live one already is or the table is in a later format.
local id, lease, format = ARGV[1], ARGV[2], tonumber(ARGV[3])
local table_key = KEY.TABLE:format(id)

local seq, owner = unpack(redis.call("HMGET", table_key, "seq", "owner"))
if not seq then
  redis.call("ZREM", KEY.DEADLINES, id)
  return { "missing" }
end
if owner and owner ~= lease and redis.call("EXISTS", KEY.LEASE:format(owner)) == 1 then
  return { "taken", owner }
end
local state, code, watch_code, own_epoch =
  unpack(redis.call("HMGET", table_key, "state", "code", "watch_code", "doubt"))
local version = tonumber((state or ""):match('^{%s*"version"%s*:%s*(%d+)') or 1)
if version > format then
  return { "newer", version }
end
if redis.call("EXISTS", KEY.LEASE:format(lease)) == 0 then
  return { "superseded" }
end
-- A damaged set of owned tables is soon repaired, and must not stop this table meanwhile.
if owner ~= lease then
  if owner then
    redis.pcall("SREM", KEY.OWNED:format(owner), id)
  end
  redis.call("HSET", table_key, "owner", lease)
  redis.pcall("SADD", KEY.OWNED:format(lease), id)
end
local epoch = (redis.call("MGET", KEY.EPOCH)[1] or ""):match("^%d+$") or "0"
local fields = redis.call("HGETALL", table_key)
return { "claimed", seq, fields, code, watch_code, epoch, (own_epoch or "0") == epoch and 1 or 0 }
