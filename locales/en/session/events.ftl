# The lines of the log that the session service writes itself.

history-nearly-full = This table is nearly full, and will soon drop its oldest history. Characters and notes stay. Download the campaign to keep all of it.
link-recovered = The host of this table has made a new link for { $name }. The old one no longer works.
link-renewed = { $by } makes a new link for { $name }. The old one no longer works.
table-renamed = { $by } renames the table to “{ $name }”.
