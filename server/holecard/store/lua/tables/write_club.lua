#!lua
-- Changes the club that is kept beside a table (see club_writes.py), and renews the table's expiry to suit.
local plan = cjson.decode(ARGV[1])
local table_key, club = KEY.TABLE:format(plan.table), KEY.CLUB:format(plan.table)

local code, watch_code, seated = unpack(redis.call("HMGET", table_key, "code", "watch_code", "seated"))
if not code or not (redis.call("GET", KEY.CODE:format(code)) or ""):find("^play:" .. plan.table) then
  return "gone"
end
for _, player in ipairs(plan.players) do
  if redis.call("EXISTS", KEY.DELETED:format(player)) == 1 then
    return "deleted"
  end
end
for field, digest in pairs(plan.unchanged) do
  if redis.sha1hex(redis.call("HGET", club, field) or "") ~= digest then
    return "changed"
  end
end

for _, write in ipairs(plan.writes) do
  if write[1] == "PUBLISH" then
    write[2] = write[2] .. CHANNEL_SUFFIX
  end
  redis.call(unpack(write))
end

-- As `is_kept_for_good` has it for a commit.
local is_kept = (tonumber(seated) or 0) > 0
  or redis.call("EXISTS", KEY.RESULTS:format(plan.table)) == 1
  or redis.call("HEXISTS", club, "weekly") == 1
for _, key in ipairs({ KEY.CODE:format(code), KEY.CODE:format(watch_code), unpack(plan.expiring) }) do
  if is_kept then
    redis.call("PERSIST", key)
  else
    redis.call("PEXPIRE", key, KEEP.empty_table_ms)
  end
end
return "stored"
