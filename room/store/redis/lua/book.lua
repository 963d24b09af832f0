-- Enters a thing's size, or with 0 bytes strikes it. Its first holder stands.
local key, bytes, new_holder, expiry, grace = unpack(ARGV)
local serial, holder = strike(key)

if bytes == '0' then
  return 1
end
if not serial then
  local time = redis.call('TIME')
  serial = string.format('%010d%06d', time[1], time[2])
end
if not holder or holder == '' then
  holder = new_holder
end

redis.call('HSET', things, key, bytes .. ' ' .. serial .. ' ' .. holder)
redis.call('ZADD', due, expiry, key)
redis.call('ZADD', order, 0, holder .. ' ' .. serial .. ' ' .. key)
tally(holder, 1, bytes)

local last = redis.call('ZRANGE', due, -1, -1, 'WITHSCORES')[2]
for _, name in ipairs(KEYS) do
  redis.call('PEXPIREAT', name, last + grace)
end
return 1
