#!lua flags=no-writes
-- Reads the log from one version to another, as far as it has no gap and a number of bytes allows.
local log, from, to, room = KEYS[1], tonumber(ARGV[1]), tonumber(ARGV[2]), tonumber(ARGV[3])
local entries = {}
for version = from, to, from <= to and 1 or -1 do
  local found = redis.call('XRANGE', log, version, version)[1]
  if not found then
    break
  end
  table.insert(entries, found[2][2])
  room = room - #found[2][2]
  if room <= 0 then
    break
  end
end
return entries
