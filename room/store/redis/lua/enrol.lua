-- Counts a new room, or returns 0 if there are enough already.
local census, code, expiry, ttl, most = KEYS[1], unpack(ARGV)

local enrolled = 0
if redis.call('ZCARD', census) < tonumber(most) then
  redis.call('ZADD', census, expiry, code)
  enrolled = 1
end
redis.call('PEXPIRE', census, ttl)
return enrolled
