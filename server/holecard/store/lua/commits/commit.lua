#!lua
-- Carries out a plan (see plan.py), all or nothing.
-- Redis cannot undo a script that fails halfway. So the plan is first rehearsed, which writes nothing and
-- ends in a list of commands that Redis has no ground to refuse. Only the last lines run them.
-- After the plan and the message to publish come the names and values of the state's fields.
local plan, message = cjson.decode(ARGV[1]), ARGV[2]

-- The forms that a value may take. Each returns it as Redis will be given it, or fails the commit.

local function fail(cause, ...)
  error({ err = "FAULT " .. cause:format(...) })
end

local function text(value)
  return type(value) == "string" and value or fail("the plan has a %s in place of a text", type(value))
end

-- Lua counts exactly up to here.
local LARGEST = 2 ^ 53 - 1

local function whole(value, least, most)
  if type(value) ~= "number" or value % 1 ~= 0 or value < (least or -LARGEST) or value > (most or LARGEST) then
    fail("the plan has a number that is not whole, or is out of range")
  end
  return value
end

local function integer(value, least, most)
  -- Lua's minus zero would be "-0", which is no integer to Redis.
  return whole(value, least, most) == 0 and "0" or ("%.0f"):format(value)
end

local function index(value)
  return integer(value, -2 ^ 31, 2 ^ 31 - 1)
end

local function duration(value)
  return integer(value, 1)
end

local function scalar(value)
  return type(value) == "number" and integer(value) or text(value)
end

local function each(list)
  if list ~= nil and (type(list) ~= "table" or (list[1] == nil and next(list) ~= nil)) then
    fail("the plan has a %s in place of a list", type(list))
  end
  return ipairs(list or {})
end

-- The rehearsal.

local WRITES = {
  HSET = { holds = "hash", text, scalar },
  HDEL = { holds = "hash", text },
  LPUSH = { holds = "list", text },
  RPUSH = { holds = "list", text },
  LTRIM = { holds = "list", index, index },
  ZADD = { holds = "zset", integer, text },
  ZREM = { holds = "zset", text },
  ZREMRANGEBYRANK = { holds = "zset", index, index },
  SET = { holds = "string", scalar },
  PSETEX = { holds = "string", duration, scalar },
  PEXPIRE = { duration },
  PERSIST = {},
  DEL = {},
  PUBLISH = { text },
}

local commands = {}
-- What each key will hold after the commands so far: its type, the fields written, and whether it was deleted.
local types, written, deleted = {}, {}, {}

local function expect(key, wanted)
  local found = types[text(key)] or redis.call("TYPE", key).ok
  if found ~= wanted and found ~= "none" then
    fail("%s is a %s, not a %s", key, found, wanted)
  end
  types[key] = wanted
end

local function write(given)
  local name, key = given[1], text(given[2])
  local form = WRITES[name]
  if not form or #given ~= #form + 2 then
    fail("the plan has a write that the commit does not know")
  end
  local command = { name, name == "PUBLISH" and key .. CHANNEL_SUFFIX or key }
  for place, check in ipairs(form) do
    command[place + 2] = check(given[place + 2])
  end
  if form.holds then
    expect(key, form.holds)
  end
  if not redis.acl_check_cmd(unpack(command)) then
    fail("this Redis user may not %s", name)
  end
  if name == "DEL" then
    types[key], written[key], deleted[key] = "none", nil, true
  elseif form.holds == "hash" then
    written[key] = written[key] or {}
    written[key][command[3]] = command[4] or false
  end
  commands[#commands + 1] = command
end

local function read(key, field)
  expect(key, "hash")
  if written[key] and written[key][text(field)] ~= nil then
    return written[key][field]
  end
  return not deleted[key] and redis.call("HGET", key, text(field))
end

local function as_number(stored, key, field)
  local number = stored and stored:match("^%-?%d+$") and tonumber(stored)
  return number and math.abs(number) <= LARGEST and number or fail("%s has no whole number as its %s", key, field)
end

local function read_number(key, field, if_missing)
  local stored = read(key, field)
  return not stored and if_missing or as_number(stored, key, field)
end

local function amount_in(balance)
  return read_number(balance.key, balance.field, not balance.funds and 0)
end

local function guarded_sum(guard)
  local sum = guard.plus and amount_in(guard.plus) or 0
  local pattern = "^" .. ("%S+ "):rep(whole(guard.place, 1, 9) - 1) .. "(%S+)"
  expect(guard.key, "hash")
  for _, value in ipairs(redis.call("HVALS", guard.key)) do
    sum = sum + as_number(value:match(pattern), guard.key, "value")
  end
  return sum
end

local function credit(balance, amount)
  if balance ~= cjson.null then
    local after = amount_in(balance) + (balance.counts_out and -amount or amount)
    if amount ~= 0 then
      write({ "HSET", balance.key, balance.field, after })
    end
  end
end

-- Is this step still wanted?

for _, command_key in each(plan.command_keys) do
  local stored_at = redis.call("GET", text(command_key))
  if stored_at then
    return { "repeated", as_number(stored_at, "a command's key", "value") }
  end
end
for _, copy in each(plan.copies) do
  local refused, answer = unpack(redis.call("HMGET", text(copy[1]), "copy", "error"))
  if refused and as_number(refused, "a refusal", "copy") >= whole(copy[2]) then
    return { "refused", text(answer) }
  end
end
local seq, owner = unpack(redis.call("HMGET", text(plan.key), "seq", "owner"))
types[plan.key] = "hash"
if
  tonumber(seq) ~= whole(plan.seq) - 1
  or owner ~= text(plan.lease)
  or redis.call("EXISTS", KEY.LEASE:format(owner)) == 0
  or (plan.vacant and redis.call("EXISTS", text(plan.vacant)) == 1)
then
  return { "superseded" }
end

-- Rehearse it.

for _, lapse in each(plan.lapses) do
  if read_number(lapse.key, lapse.field, -LARGEST) <= whole(lapse.by) then
    for _, given in each(lapse.writes) do
      write(given)
    end
  end
end

for _, transfer in each(plan.transfers) do
  local amount, source = whole(transfer.amount, 0), transfer.source
  for _, guard in each(transfer.guards) do
    local sum = guarded_sum(guard)
    if sum >= whole(guard.below) then
      return { "blocked", text(guard.name), sum, guard.below }
    end
  end
  if source ~= cjson.null and source.funds and amount_in(source) < amount then
    return { "blocked", "overdraft", amount_in(source), amount }
  end
  credit(source, -amount)
  credit(transfer.target, amount)
end

for _, statistic in each(plan.statistics) do
  local key, field, amount, highest = unpack(statistic)
  local before = read_number(key, field, 0)
  local after = highest and math.max(before, whole(amount)) or before + whole(amount)
  if after ~= before then
    write({ "HSET", key, field, after })
  end
end

for _, given in each(plan.writes) do
  write(given)
end
write({ "HSET", plan.key, "seq", plan.seq })
for at = 3, #ARGV, 2 do
  write(ARGV[at + 1] == "" and { "HDEL", plan.key, ARGV[at] } or { "HSET", plan.key, ARGV[at], ARGV[at + 1] })
end
for _, command_key in each(plan.command_keys) do
  write({ "PSETEX", command_key, KEEP.command_ms, plan.seq })
end
write({ "PUBLISH", plan.key, message })

for _, notice in each(plan.notices) do
  local told = notice.given
  for _, field in each(notice.texts) do
    told[field] = read(notice.key, field) or fail("%s has no %s", notice.key, field)
  end
  for _, field in each(notice.objects) do
    local stored = read(notice.key, field)
    told[field] = stored and cjson.decode(stored) or nil
  end
  for _, field in each(notice.flags) do
    told[field] = read(notice.key, field) == "1"
  end
  for _, field in each(notice.numbers) do
    told[field] = read_number(notice.key, field)
  end
  write({ "PUBLISH", notice.key, cjson.encode(told) })
end

-- Store it.

for _, command in ipairs(commands) do
  redis.call(unpack(command))
end
return { "stored", plan.seq }
