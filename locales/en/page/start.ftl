### The first page, and the form for a new table.

start-a-ready-made-one-shot = A ready-made one-shot
start-admin-key = The server’s admin key, or your tenant key
start-an-empty-table = An empty table
start-api-reference = API reference
start-bad-link = This link opens no seat here. It may have been revoked: ask your GM for a new one.
start-forget = Forget
start-forget-warning = Without its link, you cannot come back to { $table } as { $name }.
start-joining-hint = Joining a game? Open the link that your GM has made for you.
start-motto = You tell the story. It keeps the rules, and the secrets.
start-name-of-the-table = Name of the table
start-open-the-table = Open the table
start-our-table = Our table
start-try-again = Try again
start-unknown-seat = This browser has no such seat. Open the link that your GM has made for you.
start-adventure-file = The adventure’s file
start-an-adventure-file = An adventure from a file
