### The GM’s tools.

gm-add-fighters = Add fighters
gm-briefing = Your notes for this story
gm-something-else = Something else…
gm-tools = The GM’s tools
gm-who-fights = Who fights
