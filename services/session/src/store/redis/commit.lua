-- One commit. Redis does not roll back, so all that can fail comes before the first write, or is the first write.
local fields, log, repeats, pictures = KEYS[1], KEYS[2], KEYS[3], KEYS[4]
local parent, version, request, entry = ARGV[1], ARGV[2], ARGV[3], ARGV[4]
local kept_commits, oldest, channel, notice = ARGV[5], ARGV[6], ARGV[7], ARGV[8]
-- Then the ids and files of so many pictures, with an empty file for one to remove.
local first_picture = 10
-- Then the names of so many fields to remove, and then names and values, the new tip among them.
local first_removal = first_picture + 2 * ARGV[9] + 1
local first_field = first_removal + ARGV[first_removal - 1]

local tip = redis.call('HGET', fields, 'tip') or ''
-- Each request is also listed under '#<version>', so that it can be forgotten when its time comes.
local earlier, forgotten = unpack(redis.call('HMGET', repeats, request, oldest))
if earlier then
  local found = redis.call('XRANGE', log, earlier, earlier)[1]
  -- The same write again, sent because the answer to the first was lost.
  if found and found[2][2] == entry then
    return 1
  elseif found and tip == parent then
    return found[2][2]
  end
end
if tip ~= parent then
  return 0
end

-- Lua unpacks a few thousand values at most.
local function change(command, first, last)
  for from = first, last, 1000 do
    redis.call(command, fields, unpack(ARGV, from, math.min(from + 999, last)))
  end
end

redis.call('XADD', log, 'MAXLEN', kept_commits, version, 'entry', entry)
change('HDEL', first_removal, first_field - 1)
change('HSET', first_field, #ARGV)
for id = first_picture, first_removal - 2, 2 do
  if ARGV[id + 1] == '' then
    redis.call('HDEL', pictures, ARGV[id])
  else
    redis.call('HSET', pictures, ARGV[id], ARGV[id + 1])
  end
end
if forgotten then
  redis.call('HDEL', repeats, oldest, forgotten)
end
redis.call('HSET', repeats, request, version, '#' .. version, request)
redis.pcall('PUBLISH', channel, notice)
return 1
