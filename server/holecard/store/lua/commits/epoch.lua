#!lua flags=allow-oom
-- Notes that the store may have gone back (see rollbacks.py). A replica refuses this whole script.
local reason, since = ARGV[1], tonumber(ARGV[2] or 0)
local last_server, epoch = unpack(redis.call("MGET", KEY.SERVER, KEY.EPOCH))
epoch = tonumber((epoch or ""):match("^%d+$") or 0)

if reason == "if_new_server" then
  -- A restart changes both ids, and a promotion the second. Where INFO is off, no server is known again.
  local info = redis.pcall("INFO", "server", "replication")
  info = type(info) == "string" and info or ""
  local server = (info:match("run_id:(%w+)") or "") .. (info:match("master_replid:(%w+)") or "")
  if server == last_server and server ~= "" then
    return
  end
  redis.call("SET", KEY.SERVER, server)
  if not last_server then
    return
  end
elseif epoch > since then
  return
end

-- From the clock, since a mere count would go back with the rest.
local now_ms = redis.call("TIME")[1] * 1000
redis.call("SET", KEY.EPOCH, ("%.0f"):format(math.max(now_ms, epoch + 1, since + 1)))
for _, lease in ipairs(redis.call("SMEMBERS", KEY.LEASES)) do
  redis.call("DEL", KEY.LEASE:format(lease))
end
