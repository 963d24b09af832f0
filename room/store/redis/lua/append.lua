-- Compares, appends and publishes. Returns 0 if the log is elsewhere or on hold.
local publish, channel, after, new_head, data, state, lookback = unpack(ARGV, 2)
local entry = new_head .. '\n' .. data

if head ~= after or held and now() < tonumber(held) then
  return 0
end

-- Write before publishing: a full Redis refuses a script's first write.
redis.call('HSET', room, after, entry, 'head', new_head)
redis.call('PEXPIRE', room, ttl, 'GT')
if held then
  redis.call('HDEL', room, 'held')
end

if state then
  local tail = redis.call('HGET', room, 'tail')
  local oldest = head_of(redis.call('HGET', room, tail))
  while seq_of(oldest) <= seq_of(after) - lookback do
    redis.call('HDEL', room, tail)
    tail, oldest = oldest, head_of(redis.call('HGET', room, oldest))
  end
  redis.call('HSET', room, 'tail', tail, 'checkpoint', after, 'state', state)
end

redis.call(publish, channel, after .. '\n' .. entry)
return 1
