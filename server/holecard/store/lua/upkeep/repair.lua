#!lua
-- Moves damaged values out of the way (see repairs.py). Returns, for each, what it was and where it is kept.
local plan = cjson.decode(ARGV[1])
local repaired = {}

local function keep(what, name)
  local kept_as = plan.kept_as:format(name, redis.call("TIME")[1])
  repaired[#repaired + 1] = { what, kept_as }
  return kept_as
end

local function move_key(key, how)
  redis.call("RENAME", key, keep(key .. " " .. how, key))
end

local function replace_field(key, field, value)
  local what = ("%s had a damaged %s, which is now %s"):format(key, field, value or "gone")
  redis.call("SET", keep(what, key .. ":" .. field), redis.call("HGET", key, field) or "")
  if value then
    redis.call("HSET", key, field, value)
  else
    redis.call("HDEL", key, field)
  end
end

local function check_type(key, wanted)
  local found = redis.call("TYPE", key).ok
  if found ~= wanted and found ~= "none" then
    move_key(key, ("was a %s, not a %s"):format(found, wanted))
  end
end

-- As the commit reads one.
local function whole(stored)
  local number = stored and stored:match("^%-?%d+$") and tonumber(stored)
  return number and math.abs(number) < 2 ^ 53 and number or nil
end

local function is_hash(key)
  return redis.call("TYPE", key).ok == "hash"
end

local function restart_damaged_counts(key, fields)
  for _, field in ipairs(fields) do
    local stored = redis.call("HGET", key, field)
    if stored and not whole(stored) and not field:match(":name$") then
      replace_field(key, field, "0")
    end
  end
end

local function chips_at_tables(player)
  local holdings, sum = redis.pcall("HVALS", KEY.HOLDINGS:format(player)), 0
  for _, holding in ipairs(holdings) do
    sum = sum and whole(holding:match("^%S+")) and sum + holding:match("^%S+")
  end
  return not holdings.err and sum
end

-- Every commit keeps bankroll + chips = granted + net, so any one of the three follows from the others.
local function repair_account(player)
  local key, chips = KEY.PLAYER:format(player), chips_at_tables(player)
  local stored = redis.call("HMGET", key, "bankroll", "granted", "net", "avatar")
  local bankroll, granted, net = whole(stored[1]), whole(stored[2]), whole(stored[3])
  local function restore(field, cents)
    replace_field(key, field, ("%.0f"):format(cents))
  end
  if chips and granted and net and not bankroll then
    restore("bankroll", granted + net - chips)
  elseif chips and bankroll and net and not granted then
    restore("granted", bankroll + chips - net)
  elseif chips and bankroll and granted and not net then
    restore("net", bankroll + chips - granted)
  end
  restart_damaged_counts(key, { "refills", "version" })
  if stored[4] and not pcall(cjson.decode, stored[4]) then
    replace_field(key, "avatar", nil)
  end
end

-- First, while holdings that are damaged still show it.
for _, player in ipairs(plan.accounts) do
  if is_hash(KEY.PLAYER:format(player)) then
    repair_account(player)
  end
end
for key, wanted in pairs(plan.types) do
  check_type(key, wanted)
end
for key, fields in pairs(plan.counts) do
  if is_hash(key) then
    restart_damaged_counts(key, fields == cjson.null and redis.call("HKEYS", key) or fields)
  end
end
for _, lease in ipairs(redis.call("SMEMBERS", KEY.LEASES)) do
  check_type(KEY.OWNED:format(lease), "set")
  if redis.call("PTTL", KEY.LEASE:format(lease)) == -1 then
    move_key(KEY.LEASE:format(lease), "had no expiry")
  end
end
return repaired
