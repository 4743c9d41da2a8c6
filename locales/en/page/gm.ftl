### The GM’s tools.

gm-add-fighters = Add fighters
gm-briefing = Story and notes
gm-other-words = Other words, with commas between them
gm-scene = Scene: { $tags }
gm-tools = The GM’s tools
gm-who-fights = Who fights
