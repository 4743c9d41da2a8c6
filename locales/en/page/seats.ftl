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
seats-new-link-warning = The old link for { $name } stops working. They keep their characters.
seats-plays = Plays
seats-qr-code = The link as a QR code
seats-revoke = Revoke
seats-revoke-warning = { $name } loses their seat at once. Their characters stay.
seats-their-name = Their name
seats-their-own-character = Their own character
