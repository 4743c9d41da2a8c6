#!lua flags=allow-oom
-- Redis refuses to run a script that may write if it is a replica, or cannot write to its disk.
return 1
