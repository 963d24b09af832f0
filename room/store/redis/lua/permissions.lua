-- Returns the first of these commands that the user may not run, or ''. Each is
-- one that a heartbeat and a read don't try.
local key = KEYS[1]

if not redis.acl_check_cmd then
  return redis.error_reply('ERR it is too old: lianlian needs Redis 7.0 or later, or Valkey')
end

for _, command in ipairs({
  {'HSET', key, '', ''}, {'HGET', key, ''}, {'HEXISTS', key, ''}, {'HDEL', key, ''},
  {'PEXPIRE', key, '1'}, {'PTTL', key}, {'DEL', key}, {'ZCARD', key}, {'ZREM', key, ''},
  {'SET', key, ''}, {'GET', key}, {'ZPOPMIN', key}, {'ZCOUNT', key, '0', '0'},
  {'HGETALL', key}, {'ZINCRBY', key, '0', ''}, {'ZSCORE', key, ''},
}) do
  if not redis.acl_check_cmd(unpack(command)) then
    return command[1]
  end
end
return ''
