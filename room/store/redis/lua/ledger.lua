-- Goes before each of the scripts that work on the ledger of one kind of thing.
--
--   things         a hash: for each key, "bytes serial holder"
--   due            each key, scored with the earliest time at which its thing can expire
--   order          "holder serial key", so that a holder's oldest comes first
--   counts, sizes  each holder, scored with what they hold. '*' has the sums of all

local things, due, order, counts, sizes = unpack(KEYS)

-- A Redis that evicts may take one of these, and the rest would never add up again.
for _, name in ipairs(KEYS) do
  if redis.call('PTTL', name) == -2 then
    redis.call('DEL', unpack(KEYS))
    break
  end
end

local function tally(holder, count, bytes)
  for _, who in ipairs({holder, '*'}) do
    redis.call('ZINCRBY', sizes, bytes, who)
    if redis.call('ZINCRBY', counts, count, who) == '0' then
      redis.call('ZREM', counts, who)
      redis.call('ZREM', sizes, who)
    end
  end
end

local function score(set, holder)
  return tonumber(redis.call('ZSCORE', set, holder) or 0)
end

-- Takes a thing out of the ledger, and returns its serial and holder if it was there.
local function strike(key)
  local bytes, serial, holder = string.match(redis.call('HGET', things, key) or '', '^(%d+) (%d+) (.*)$')
  if bytes then
    redis.call('HDEL', things, key)
    redis.call('ZREM', order, holder .. ' ' .. serial .. ' ' .. key)
    tally(holder, -1, -bytes)
  end
  redis.call('ZREM', due, key)
  return serial, holder
end

