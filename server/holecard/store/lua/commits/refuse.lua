#!lua
-- Before an owner refuses a command: was it stored already, and is the owner's table still the real one?
local id, lease, seq, command_key, refusal_key, copy, answer = unpack(ARGV)

local stored_at = redis.call("GET", command_key)
if stored_at then
  return { "repeated", tonumber(stored_at) }
end
local stored = redis.call("HMGET", KEY.TABLE:format(id), "seq", "owner")
if stored[1] ~= seq or stored[2] ~= lease or redis.call("EXISTS", KEY.LEASE:format(lease)) == 0 then
  return { "superseded" }
end
-- A copy from a socket that has died may yet arrive, when the table would allow it.
if refusal_key and tonumber(copy) > tonumber(redis.call("HGET", refusal_key, "copy") or 0) then
  redis.call("HSET", refusal_key, "copy", copy, "error", answer)
  redis.call("PEXPIRE", refusal_key, KEEP.command_ms)
end
return { "unknown" }
