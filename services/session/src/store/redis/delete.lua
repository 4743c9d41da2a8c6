-- Deletes a table, if any tip that is given is still its own.
local tip = ARGV[5]
if tip ~= '' and redis.call('HGET', KEYS[1], 'tip') ~= tip then
  return 0
end
redis.call('UNLINK', unpack(KEYS))
notify()
return 1
