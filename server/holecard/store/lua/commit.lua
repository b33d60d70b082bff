#!lua
-- Stores one step of a table, moves its money and publishes its diff, all or nothing.
-- Lua has no rollback, so every check comes before the first write.
local plan, state, diff = cjson.decode(ARGV[1]), ARGV[2], ARGV[3]
local played_round, retired_shoe = ARGV[4], ARGV[5]
local table_key, ledger, night = KEY.TABLE:format(plan.table), KEY.LEDGER:format(plan.table), KEY.NIGHT:format(plan.table)

local stored_at = plan.command_key and redis.call("GET", plan.command_key)
if stored_at then
  return { "repeated", tonumber(stored_at) }
end

local seq, owner, code, watch_code, seated, listed, last_played = unpack(
  redis.call("HMGET", table_key, "seq", "owner", "code", "watch_code", "seated", "listed", "last_played")
)
if tonumber(seq) ~= plan.seq - 1 or owner ~= plan.lease or redis.call("EXISTS", KEY.LEASE:format(owner)) == 0 then
  return { "superseded" }
end

-- The actor reloads, and the command comes again with another random code.
if plan.new_invite and redis.call("EXISTS", KEY.CODE:format(plan.new_invite[1])) == 1 then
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

-- A bot's chips come from the house and go back to it, so only the table's own books know of them.
local function has_account(player)
  return player:sub(1, 3) ~= "bot"
end

local TO_BANKROLL = { buy_in = -1, cash_out = 1, refill = 1 }
local bankrolls = {}
for _, movement in ipairs(plan.movements) do
  local player, direction = movement.player, TO_BANKROLL[movement.kind]
  if direction and has_account(player) then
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

redis.call("HSET", table_key, "seq", plan.seq, "state", state, "name", plan.name, "seated", plan.seated,
  "listed", plan.listed and 1 or 0)
if plan.command_key then
  redis.call("SET", plan.command_key, plan.seq, "PX", KEEP.command_ms)
end
if plan.due_at then
  redis.call("ZADD", KEY.DEADLINES, plan.due_at, plan.table)
else
  redis.call("ZREM", KEY.DEADLINES, plan.table)
end

local function keep(entry, list, count)
  if entry and entry ~= "" then
    redis.call("RPUSH", list:format(plan.table), entry)
    redis.call("LTRIM", list:format(plan.table), -KEEP.rounds, -1)
    redis.call("HINCRBY", table_key, count, 1)
  end
end
keep(played_round, KEY.ROUNDS, "rounds")
keep(retired_shoe, KEY.SHOES, "shoes")

for player, holding in pairs(plan.holdings) do
  if holding == cjson.null then
    redis.call("HDEL", KEY.HOLDINGS:format(player), plan.table)
  elseif redis.call("HSET", KEY.HOLDINGS:format(player), plan.table, holding) == 1 then
    local recent = KEY.RECENT_TABLES:format(player)
    redis.call("ZADD", recent, plan.now, plan.table)
    redis.call("ZREMRANGEBYRANK", recent, 0, -KEEP.recent_tables - 1)
  end
end
for player, name in pairs(plan.names) do
  redis.call("HSET", ledger, player .. ":name", name)
end

-- Lua's minus zero would reach Redis as "-0", which is no integer to it.
local function add(key, field, amount)
  if amount ~= 0 then
    redis.call("HINCRBY", key, field, amount)
  end
end

local played, settled = false, false
for _, movement in ipairs(plan.movements) do
  played, settled = played or movement.kind ~= "cash_out", settled or movement.kind == "round"
end
if played then
  if not last_played or plan.now - last_played >= KEEP.night_gap_ms then
    redis.call("DEL", night)
    redis.call("HSET", table_key, "night_began", plan.now)
  end
  redis.call("HSET", table_key, "last_played", plan.now)
end

for _, totals in ipairs({ ledger, night }) do
  add(totals, "rounds", settled and 1 or 0)
  for _, movement in ipairs(plan.movements) do
    local player, amount = movement.player, movement.amount
    add(totals, player .. ":" .. movement.kind, amount)
    if movement.kind == "round" then
      add(totals, player .. ":rounds", 1)
      add(totals, player .. ":blackjacks", movement.blackjack and 1 or 0)
      if amount > 0 and amount > tonumber(redis.call("HGET", totals, player .. ":best") or 0) then
        redis.call("HSET", totals, player .. ":best", amount)
      end
    end
  end
end

for _, movement in ipairs(plan.movements) do
  local player, kind, amount = movement.player, movement.kind, movement.amount
  local account = KEY.PLAYER:format(player)
  if kind == "round" then
    add(account, "net", has_account(player) and amount or 0)
    add(table_key, "house", -amount)
  elseif has_account(player) then
    if kind == "refill" then
      add(account, "granted", amount)
      add(account, "refills", 1)
    end
    add(account, "bankroll", TO_BANKROLL[kind] * amount)
    local entry = cjson.encode({ at = plan.now, kind = kind, amount = amount, table = plan.table })
    redis.call("LPUSH", KEY.MOVEMENTS:format(player), entry)
    redis.call("LTRIM", KEY.MOVEMENTS:format(player), 0, KEEP.movements - 1)
  end
end

if plan.new_invite then
  local new_code, number, members = unpack(plan.new_invite)
  redis.call("SET", KEY.CODE:format(code), ("retired:%s:%d"):format(plan.table, number - 1), "PX", KEEP.retired_invite_ms)
  redis.call("SET", KEY.CODE:format(new_code), ("play:%s:%d"):format(plan.table, number))
  redis.call("HSET", table_key, "code", new_code, "invited_at", plan.now)
  for _, player in ipairs(members) do
    redis.call("ZADD", KEY.RECENT_TABLES:format(player), plan.now, plan.table)
    redis.call("ZREMRANGEBYRANK", KEY.RECENT_TABLES:format(player), 0, -KEEP.recent_tables - 1)
  end
  code = new_code
end

if plan.listed then
  redis.call("ZADD", KEY.LISTED, plan.now, plan.table)
  redis.call("ZREMRANGEBYRANK", KEY.LISTED, 0, -KEEP.listed_tables - 1)
elseif listed == "1" then
  redis.call("ZREM", KEY.LISTED, plan.table)
end

-- A table may expire only while it holds nobody's chips.
if plan.seated == 0 or tonumber(seated or 0) == 0 then
  local rounds, shoes = KEY.ROUNDS:format(plan.table), KEY.SHOES:format(plan.table)
  for _, key in ipairs({ table_key, ledger, night, rounds, shoes, KEY.CODE:format(code), KEY.CODE:format(watch_code) }) do
    if plan.seated == 0 then
      redis.call("PEXPIRE", key, KEEP.empty_table_ms)
    else
      redis.call("PERSIST", key)
    end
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
