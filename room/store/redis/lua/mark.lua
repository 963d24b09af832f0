-- Puts a member in a set until a time, and drops those whose time has come.
local set, member, now, expiry = KEYS[1], unpack(ARGV)

redis.call('ZADD', set, expiry, member)
redis.call('PEXPIREAT', set, redis.call('ZRANGE', set, -1, -1, 'WITHSCORES')[2])
redis.call('ZREMRANGEBYSCORE', set, '-inf', now)
return 1
