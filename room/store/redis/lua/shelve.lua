-- Lists a record until it expires. Returns the oldest records, and lists them no
-- longer, if there are too many.
local shelf, key, now, expiry, most = KEYS[1], unpack(ARGV)

redis.call('ZADD', shelf, expiry, key)
redis.call('PEXPIREAT', shelf, redis.call('ZRANGE', shelf, -1, -1, 'WITHSCORES')[2])
redis.call('ZREMRANGEBYSCORE', shelf, '-inf', now)

local oldest = {}
while redis.call('ZCARD', shelf) > tonumber(most) and #oldest < 8 do
  oldest[#oldest + 1] = redis.call('ZPOPMIN', shelf)[1]
end
return oldest
