# The lines of the log that the session service writes itself.

history-nearly-full = This table is nearly full, and will soon drop its oldest history. Characters and notes stay. Download the campaign to keep all of it.
link-recovered = The host of this table has made a new link for { $name }. The old one no longer works.
link-renewed = { $by } makes a new link for { $name }. The old one no longer works.
table-renamed = { $by } renames the table to “{ $name }”.
token-made = { $by } lets the program “{ $name }” { $may ->
    [watch] watch the table, as a spectator does.
    [read] see all that these seats see: { $seats }.
   *[act] see and act for these seats: { $seats }.
    }
token-revoked = { $by } takes the table away from the program “{ $name }”.
webhook-ended = Nothing more is sent to “{ $name }”: { $why ->
    [gone] its address no longer exists.
    [forbidden] this server may no longer call its address.
   *[silent] it has taken no message for a day.
    }
webhook-made = { $by } has everything public at this table sent to { $host }. Whispers and secret rolls stay here.
webhook-removed = { $by } stops sending this table’s events to { $host }.
