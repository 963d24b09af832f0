-- Counts a new room, or returns 0 if there are enough already.
local index, code, expiry, ttl, most = KEYS[1], unpack(ARGV)

local counted = 0
if redis.call('ZCARD', index) < tonumber(most) then
  redis.call('ZADD', index, expiry, code)
  counted = 1
end
redis.call('PEXPIRE', index, ttl)
return counted
