-- Tells the other servers that follow a table. It takes the first four arguments of the script that it stands before.
-- It runs after the write, so no call of it may fail the script.
local function notify()
  local channel, notice, is_sharded, own = ARGV[1], ARGV[2], ARGV[3] == '1', tonumber(ARGV[4])
  -- Most often only the sender follows the table, and would have to read its own notice.
  if own == 0 or redis.pcall('PUBSUB', is_sharded and 'SHARDNUMSUB' or 'NUMSUB', channel)[2] ~= own then
    redis.pcall(is_sharded and 'SPUBLISH' or 'PUBLISH', channel, notice)
  end
end
