#!lua flags=no-writes
-- Before an owner refuses a command: was it stored already, and is the owner's table still the real one?
local id, lease, seq, command_key = ARGV[1], ARGV[2], ARGV[3], ARGV[4]

local stored_at = redis.call("GET", command_key)
if stored_at then
  return { "repeated", tonumber(stored_at) }
end
local stored = redis.call("HMGET", KEY.TABLE:format(id), "seq", "owner")
if stored[1] ~= seq or stored[2] ~= lease or redis.call("EXISTS", KEY.LEASE:format(lease)) == 0 then
  return { "superseded" }
end
return { "unknown" }
