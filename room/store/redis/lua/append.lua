-- Compares, appends and publishes, and returns 1. If the log is elsewhere, on hold or
-- kept for an older turn, it returns how many ms that turn may last, and then the
-- entries that the writer has missed.
local publish, channel, after, new_head, data, since, length, state, lookback = unpack(ARGV, 2)
local entry = new_head .. '\n' .. data

local wait = 0
if turn then
  local kept_since, kept_until = string.match(turn, '(%S+) (%S+)')
  if tonumber(kept_since) < tonumber(since) then
    wait = math.max(0, kept_until - now())
  end
end

if head ~= after or wait > 0 or held and now() < tonumber(held) then
  local reply = {tostring(wait)}
  if redis.call('HEXISTS', room, after) == 0 then
    return reply
  end
  if wait == 0 and length ~= '0' then
    redis.call('HSET', room, 'turn', since .. ' ' .. now() + length)
  end
  return with_entries(reply, after)
end

-- Write before publishing: a full Redis refuses a script's first write.
redis.call('HSET', room, after, entry, 'head', new_head)
redis.call('PEXPIRE', room, ttl, 'GT')
if held or turn then
  redis.call('HDEL', room, 'held', 'turn')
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
