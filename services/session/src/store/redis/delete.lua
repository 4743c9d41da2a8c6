-- Deletes a table, if any tip that is given is still its own.
local tip, channel, notice = ARGV[1], ARGV[2], ARGV[3]
if tip ~= '' and redis.call('HGET', KEYS[1], 'tip') ~= tip then
  return 0
end
redis.call('UNLINK', unpack(KEYS))
redis.pcall('PUBLISH', channel, notice)
return 1
