-- Goes before each of the scripts that work on a room.
--
-- A room is one hash, so that Redis expires, evicts or moves it whole. A head
-- is written "seq hash". The fields are:
--
--   format      the version of this layout
--   head, tail  where the log ends and begins
--   checkpoint  the head that state is at
--   state       the checkpoint's bytes
--   held        after a restore, the time in ms until which appends are refused
--   turn        after a conflict: since when the loser has waited, and until when
--               the room is kept for it. It may be ignored, and so needs no new format
--   any head    the entry that follows it: its own head, a newline, its data

local FORMAT = '1'
local room, ttl = KEYS[1], ARGV[1]
local format, head, held, turn = unpack(redis.call('HMGET', room, 'format', 'head', 'held', 'turn'))

if format and format ~= FORMAT then
  return redis.error_reply('FORMAT ' .. format)
end

local function seq_of(place)
  return tonumber(string.match(place, '^%d+'))
end

local function head_of(entry)
  return string.match(entry, '^[^\n]+')
end

-- Adds to a reply the entries that follow a head of the log.
local function with_entries(reply, from)
  while from ~= head do
    local entry = redis.call('HGET', room, from)
    reply[#reply + 1] = entry
    from = head_of(entry)
  end
  return reply
end

local function now()
  local time = redis.call('TIME')
  return time[1] * 1000 + math.floor(time[2] / 1000)
end

