### Seats and invitations.

seats-at-the-table = At the table
seats-copied = Copied
seats-copy = Copy
seats-invite-someone = Invite someone
seats-link = Link
seats-link-title = The link for { $name }
seats-link-warning = Whoever opens it sits in this seat. Show it to nobody else.
seats-local-link-warning = It works only on this computer. For phones, stop the server and start it again with:
seats-make-a-link = Make a link
seats-new-link = New link
seats-new-link-warning = The old link for { $name } stops working, and everyone is told. The seat keeps its characters, its secrets and its open questions.
seats-plays = Plays
seats-qr-code = The link as a QR code
seats-replace-own-link = Replace my link
seats-replace-own-link-warning = Your old link stops working, on your other devices too. This browser stays at the table.
seats-revoke = Revoke
seats-revoke-warning = { $name } loses their seat at once. Their characters stay.
seats-their-name = Their name
seats-their-own-character = Their own character
seats-container-link-warning = This link works only on this machine, since a server in a container does not know its address on your network. Open the page by that address, or start the server with --public-url.
