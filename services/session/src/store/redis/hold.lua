-- Takes or renews a hold, and lists those that stand. Each value is '<end in ms> <holder>', by Redis's own clock.
local holds, name, holder, lasts = KEYS[1], ARGV[1], ARGV[2], tonumber(ARGV[3])
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)

local standing, all = {}, redis.call('HGETALL', holds)
for i = 1, #all, 2 do
  local ends, who = string.match(all[i + 1], '^(%d+) (.*)$')
  if tonumber(ends) <= now or (all[i] == name and who == holder) then
    redis.call('HDEL', holds, all[i])
  else
    table.insert(standing, {all[i], who})
  end
end
if lasts > 0 and redis.call('HSETNX', holds, name, string.format('%d %s', now + lasts, holder)) == 1 then
  table.insert(standing, {name, holder})
  redis.call('PEXPIRE', holds, math.max(lasts, redis.call('PTTL', holds)))
end
return standing
