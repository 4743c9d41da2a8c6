### The GM’s tools.

gm-add-fighters = Add fighters
gm-briefing = Story and notes
gm-confront-hint = Tap what they face, and each of them rolls at once.
gm-other-words = Other words, with commas between them
gm-scene = Scene: { $tags }
gm-tools = The GM’s tools
gm-undo-one-shot-warning = This takes back the opening of the one-shot. Its characters, foes and notes leave the table.
gm-who-fights = Who fights
