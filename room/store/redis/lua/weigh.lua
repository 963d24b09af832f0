-- Returns the bytes that a room or a record takes, or 0 if it is gone, and the ms that it has left.
local THING, FIELD = 768, 40 -- about what Redis spends besides the data, the ledger included
local key, is_room = KEYS[1], ARGV[1] == '1'

local left, bytes = redis.call('PTTL', key), THING
if left == -2 then
  return {0, 0}
end
if is_room then
  for _, part in ipairs(redis.call('HGETALL', key)) do
    bytes = bytes + FIELD + #part
  end
else
  bytes = bytes + #redis.call('GET', key)
end
return {bytes, left}
