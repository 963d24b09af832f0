-- Strikes a few things, while those that have a holder are past a limit. Returns their keys.
local most_count, most_bytes, batch = tonumber(ARGV[1]), tonumber(ARGV[2]), tonumber(ARGV[3])

local function past(set, limit)
  return score(set, '*') - score(set, '') > math.max(limit, 0) and set
end

local function largest(set)
  for _, holder in ipairs(redis.call('ZRANGE', set, 0, 2, 'REV')) do
    if holder ~= '*' and holder ~= '' then
      return holder
    end
  end
end

local struck = {}
while #struck < batch do
  local measure = past(sizes, most_bytes) or past(counts, most_count)
  if not measure then
    break
  end
  local oldest = redis.call('ZRANGE', order, '[' .. largest(measure) .. ' ', '+', 'BYLEX', 'LIMIT', 0, 1)[1]
  local key = string.match(oldest, '^%S+ %d+ (.*)$')
  strike(key)
  struck[#struck + 1] = key
end
return struck
