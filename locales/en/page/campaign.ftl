### Keeping a campaign: its file, its name, and the GM’s link.

campaign-copy = Copy the table
campaign-copy-help = The copy is a table of its own, with new links. This browser then opens it.
campaign-cut-short = The file is cut short. Download it again.
campaign-damaged-history = The file is saved. Its history begins after entry { $version }, which is damaged on the server.
campaign-delete = Delete the table
campaign-delete-warning = “{ $name }” is deleted for everyone, with its characters and its history. This cannot be undone.
campaign-download = Download the campaign
campaign-download-help = The file holds all that you can see here, and opens on any Dreadtable server as a new table. It has no links, and none of the players’ own secrets.
campaign-file = The campaign’s file
campaign-from-a-file = A campaign from a file
campaign-keep-link = Keep your link. If this browser forgets the table, it is your way back in.
campaign-link-file = { $name }: the link for { $seat }. Whoever opens it sits in this seat.
campaign-nearly-full = This table is nearly full, and will drop its oldest history.
campaign-no-campaign = This is no campaign’s file. Such a file comes from “Download the campaign” in a table’s menu.
campaign-rename = Rename
campaign-save-link = Save my link
campaign-title = This campaign
campaign-too-new = A later version of Dreadtable wrote this file.
