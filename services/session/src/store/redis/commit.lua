-- One write. Redis does not roll back, so all that can fail comes before the first change, or is the first change.
local fields, log, repeats, blobs = KEYS[1], KEYS[2], KEYS[3], KEYS[4]
local parent, new_tip, deadline = ARGV[5], ARGV[6], ARGV[7]
-- The entry is empty if the write is no commit.
local version, request, entry, keep_from = ARGV[8], ARGV[9], ARGV[10], ARGV[11]

local tip = redis.call('HGET', fields, 'tip') or ''
local earlier = entry ~= '' and redis.call('HGET', repeats, request)
local found = earlier == version and redis.call('XRANGE', log, earlier, earlier)[1]
-- The same write again, sent because the answer to the first was lost.
if tip == new_tip or (found and found[2][2] == entry) then
  return {'stored', 0}
elseif tip ~= parent then
  return {'stale', 0}
elseif earlier then
  return {'repeat', tonumber(earlier)}
end
if deadline ~= '' then
  local time = redis.call('TIME')
  local now = time[1] * 1000 + math.floor(time[2] / 1000)
  if now > tonumber(deadline) then
    return {'late', now}
  end
end

-- The other arguments are lists, each after its length.
local at = 12
local function next_list()
  local first = at + 1
  at = first + ARGV[at]
  return first, at - 1
end

-- Lua unpacks a few thousand values at most.
local function call_with_next_list(command, key)
  local first, last = next_list()
  for from = first, last, 1000 do
    redis.call(command, key, unpack(ARGV, from, math.min(from + 999, last)))
  end
end

if entry ~= '' then
  redis.call('XADD', log, 'MINID', keep_from, version, 'entry', entry)
end
call_with_next_list('HSET', fields)
call_with_next_list('HDEL', fields)
call_with_next_list('HSET', blobs)
call_with_next_list('HDEL', blobs)

local first, last = next_list()
for old = first, last, 2 do
  -- Format 1 also listed each request under '#<version>'.
  if redis.call('HGET', repeats, ARGV[old]) == ARGV[old + 1] then
    redis.call('HDEL', repeats, ARGV[old], '#' .. ARGV[old + 1])
  end
end
call_with_next_list('HSET', repeats)
notify()
return {'stored', 0}
