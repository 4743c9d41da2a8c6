#!lua flags=allow-oom
-- WAIT covers only what its own connection wrote. After this write, it covers all that the connection has read too.
return redis.call('SET', KEYS[1], '', 'PX', 1000)
