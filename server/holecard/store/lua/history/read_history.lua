#!lua flags=no-writes
-- Reads a table's rounds or shoes from number `from` toward `to`, up or down, until they come to `enough` bytes.
-- By size, since a party's round is twenty times another's, and every commit waits for this script.
local id, kind, from, to, enough = ARGV[1], ARGV[2], tonumber(ARGV[3]), tonumber(ARGV[4]), tonumber(ARGV[5])
local list = KEY[kind:upper()]:format(id)

local last = tonumber(redis.call("HGET", KEY.TABLE:format(id), kind) or 0)
local first = last - redis.call("LLEN", list) + 1
local low, high = math.max(math.min(from, to), first), math.min(math.max(from, to), last)
local start, stop, step = low, high, 1
if from > to then
  start, stop, step = high, low, -1
end

local entries, size = {}, 0
for number = start, stop, step do
  entries[#entries + 1] = redis.call("LINDEX", list, number - first)
  size = size + #entries[#entries]
  if size >= enough then
    break
  end
end
return { first, last, start, entries }
