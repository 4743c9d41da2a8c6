-- One commit. Redis does not roll back, so all that can fail comes before the first write, or is the first write.
local fields, log, repeats = KEYS[1], KEYS[2], KEYS[3]
local parent, id, version, request, entry = ARGV[1], ARGV[2], tonumber(ARGV[3]), ARGV[4], ARGV[5]
local kept_commits, kept_repeats, channel, notice, removals = ARGV[6], tonumber(ARGV[7]), ARGV[8], ARGV[9], tonumber(ARGV[10])
local first_field = 11

local tip = redis.call('HGET', fields, 'tip') or ''
local earlier = redis.call('HGET', repeats, request)
if earlier then
  local found = redis.call('XRANGE', log, earlier, earlier)[1]
  -- The same write again, sent because the answer to the first was lost.
  if found and found[2][2] == entry then
    return {'stored', ''}
  elseif found and tip == parent then
    return {'repeat', found[2][2]}
  end
end
if tip ~= parent then
  return {'stale', ''}
end

redis.call('XADD', log, 'MAXLEN', kept_commits, version .. '-0', 'entry', entry)
redis.call('HSET', fields, 'tip', id)
for i = first_field, first_field + removals - 1 do
  redis.call('HDEL', fields, ARGV[i])
end
for i = first_field + removals, #ARGV, 2 do
  redis.call('HSET', fields, ARGV[i], ARGV[i + 1])
end

-- Each request is also listed under '#<version>', so that it can be forgotten when its time comes.
local oldest = '#' .. (version - kept_repeats)
local forgotten = redis.call('HGET', repeats, oldest)
if forgotten then
  redis.call('HDEL', repeats, oldest, forgotten)
end
redis.call('HSET', repeats, request, version, '#' .. version, request)
redis.pcall('PUBLISH', channel, notice)
return {'stored', ''}
