-- Returns nil for no room, or else: the head that the entries follow, the state
-- there (empty if that head is the reader's own), and the entries.
local from, state = ARGV[2], ''

if not head then
  return nil
end
if from ~= '0 ' then -- the zero head only looks
  redis.call('PEXPIRE', room, ttl, 'GT')
end

if from ~= head and redis.call('HEXISTS', room, from) == 0 then
  from, state = unpack(redis.call('HMGET', room, 'checkpoint', 'state'))
end

return with_entries({from, state}, from)
