-- Takes or extends a lease, or with a ttl of 0 ends it. Returns 0 if another holder has it.
local lease, holder, ttl = KEYS[1], ARGV[1], ARGV[2]

if (redis.call('GET', lease) or holder) ~= holder then
  return 0
elseif ttl == '0' then
  redis.call('DEL', lease)
else
  redis.call('SET', lease, holder, 'PX', ttl)
end
return 1
