#!lua
-- Replaces a result's summary and headline, unless the summary has changed since it was read.
local key, old, summary, headline = KEY.RESULT:format(ARGV[1]), ARGV[2], ARGV[3], ARGV[4]

if redis.call("HGET", key, "summary") ~= old then
  return 0
end
redis.call("HSET", key, "summary", summary, "headline", headline)
return 1
