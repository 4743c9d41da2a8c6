### The GM’s tools.

gm-add-fighters = Add fighters
gm-confront-hint = Tap what they face, and each of them rolls at once.
gm-other-words = Other words, with commas between them
gm-scene = Scene: { $tags }
gm-tools = The GM’s tools
gm-undo-one-shot-warning = This takes back the beginning of the adventure. Its characters, foes, scenes and notes leave the table.
gm-who-fights = Who fights
