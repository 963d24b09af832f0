-- Adds a member to a ranking, unless it is there.
local ranking, member, score, ttl = KEYS[1], unpack(ARGV)

redis.call('ZADD', ranking, 'NX', score, member)
redis.call('PEXPIRE', ranking, ttl)
return 1
