#!lua
-- Stores one step of a table, moves its money and publishes its diff, all or nothing.
-- Lua has no rollback, so every check comes before the first write.
local plan, state, diff = cjson.decode(ARGV[1]), ARGV[2], ARGV[3]
local table_key, ledger = KEY.TABLE:format(plan.table), KEY.LEDGER:format(plan.table)

local stored_at = plan.command_key and redis.call("GET", plan.command_key)
if stored_at then
  return { "repeated", tonumber(stored_at) }
end

local seq, owner, code, watch_code = unpack(redis.call("HMGET", table_key, "seq", "owner", "code", "watch_code"))
if tonumber(seq) ~= plan.seq - 1 or owner ~= plan.lease or redis.call("EXISTS", KEY.LEASE:format(owner)) == 0 then
  return { "superseded" }
end

local function at_tables(player)
  local chips, staked = 0, 0
  for _, holding in ipairs(redis.call("HVALS", KEY.HOLDINGS:format(player))) do
    local here, at_risk = holding:match("(%d+) (%d+)")
    chips, staked = chips + tonumber(here), staked + tonumber(at_risk)
  end
  return chips, staked
end

local TO_BANKROLL = { buy_in = -1, cash_out = 1, refill = 1 }
local bankrolls = {}
for _, movement in ipairs(plan.movements) do
  local player, direction = movement.player, TO_BANKROLL[movement.kind]
  if direction then
    local bankroll = bankrolls[player] or tonumber(redis.call("HGET", KEY.PLAYER:format(player), "bankroll"))
    if movement.kind == "buy_in" and bankroll < movement.amount then
      return { "not_enough_money", bankroll, movement.amount }
    elseif movement.kind == "refill" then
      local chips, staked = at_tables(player)
      if staked > 0 then
        return { "bet_open", staked }
      elseif bankroll + chips >= movement.only_below then
        return { "not_broke", bankroll + chips, movement.only_below }
      end
    end
    bankrolls[player] = bankroll + direction * movement.amount
  end
end

redis.call("HSET", table_key, "seq", plan.seq, "state", state)
if plan.command_key then
  redis.call("SET", plan.command_key, plan.seq, "PX", plan.keep.command_ms)
end
if plan.due_at then
  redis.call("ZADD", KEY.DEADLINES, plan.due_at, plan.table)
else
  redis.call("ZREM", KEY.DEADLINES, plan.table)
end

for player, holding in pairs(plan.holdings) do
  if holding == cjson.null then
    redis.call("HDEL", KEY.HOLDINGS:format(player), plan.table)
  elseif redis.call("HSET", KEY.HOLDINGS:format(player), plan.table, holding) == 1 then
    local recent = KEY.RECENT_TABLES:format(player)
    redis.call("ZADD", recent, plan.now, plan.table)
    redis.call("ZREMRANGEBYRANK", recent, 0, -plan.keep.recent_tables - 1)
    redis.call("HSET", ledger, player .. ":name", redis.call("HGET", KEY.PLAYER:format(player), "name"))
  end
end

-- Lua's minus zero would reach Redis as "-0", which is no integer to it.
local function add(key, field, amount)
  if amount ~= 0 then
    redis.call("HINCRBY", key, field, amount)
  end
end

for _, movement in ipairs(plan.movements) do
  local player, kind, amount = movement.player, movement.kind, movement.amount
  local account = KEY.PLAYER:format(player)
  add(ledger, player .. ":" .. kind, amount)
  if kind == "round" then
    add(ledger, player .. ":rounds", 1)
    add(account, "net", amount)
    add(table_key, "house", -amount)
  else
    if kind == "refill" then
      add(account, "granted", amount)
      add(account, "refills", 1)
    end
    add(account, "bankroll", TO_BANKROLL[kind] * amount)
    local entry = cjson.encode({ at = plan.now, kind = kind, amount = amount, table = plan.table })
    redis.call("LPUSH", KEY.MOVEMENTS:format(player), entry)
    redis.call("LTRIM", KEY.MOVEMENTS:format(player), 0, plan.keep.movements - 1)
  end
end

-- A table may expire only while it holds nobody's chips.
local table_keys = { table_key, ledger, KEY.CODE:format(code), KEY.CODE:format(watch_code) }
if plan.empty then
  for _, key in ipairs(table_keys) do
    redis.call("PEXPIRE", key, plan.keep.empty_table_ms)
  end
elseif redis.call("PTTL", table_key) >= 0 then
  for _, key in ipairs(table_keys) do
    redis.call("PERSIST", key)
  end
end

redis.call("PUBLISH", table_key, diff)
for player, bankroll in pairs(bankrolls) do
  local account = KEY.PLAYER:format(player)
  local name, refills = unpack(redis.call("HMGET", account, "name", "refills"))
  local version = redis.call("HINCRBY", account, "version", 1)
  redis.call("PUBLISH", account, cjson.encode({
    id = player, name = name, bankroll = bankroll, refills = tonumber(refills), version = version,
  }))
end
return { "stored", plan.seq }
