-- Sets a field, unless it is new and the hash has as many as it may.
local fields, name, value, limit = KEYS[1], ARGV[1], ARGV[2], tonumber(ARGV[3])
if redis.call('HEXISTS', fields, name) == 0 and redis.call('HLEN', fields) >= limit then
  return 0
end
redis.call('HSET', fields, name, value)
return 1
