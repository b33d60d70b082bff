#!lua flags=no-writes
-- One field of each of these players' accounts. A damaged account has none, and spoils no other.
local values = {}
for index = 2, #ARGV do
  local value = redis.pcall("HGET", KEY.PLAYER:format(ARGV[index]), ARGV[1])
  values[index - 1] = type(value) == "string" and value
end
return values
