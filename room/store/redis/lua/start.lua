-- Starts a log from a checkpoint, in place of one that is missing or ends
-- before it. Returns 0 for any other log.
local publish, channel, checkpoint, state, hold = unpack(ARGV, 2)

if head and seq_of(head) >= seq_of(checkpoint) then
  return 0
end

if head then
  redis.call('DEL', room)
end
redis.call('HSET', room, 'format', FORMAT,
  'head', checkpoint, 'tail', checkpoint, 'checkpoint', checkpoint, 'state', state)
redis.call('PEXPIRE', room, ttl)

if tonumber(hold) > 0 then
  redis.call('HSET', room, 'held', now() + hold)
  redis.call(publish, channel, '') -- no entry: read the log
end
return 1
