-- Returns the time in ms, and then the processes that are alive. Each is scored
-- with the time at which it no longer is.
local processes, process, ttl = KEYS[1], ARGV[1], ARGV[2]
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)

redis.call('ZADD', processes, now + ttl, process)
redis.call('PEXPIREAT', processes, redis.call('ZRANGE', processes, -1, -1, 'WITHSCORES')[2])
redis.call('ZREMRANGEBYSCORE', processes, '-inf', '(' .. now)

local reply = redis.call('ZRANGE', processes, 0, -1)
table.insert(reply, 1, tostring(now))
return reply
