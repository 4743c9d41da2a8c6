### The GM’s tools.

gm-add-fighters = Kämpfer hinzufügen
gm-briefing = Deine Notizen zu dieser Geschichte
gm-something-else = Etwas anderes…
gm-tools = Werkzeuge der Spielleitung
gm-who-fights = Wer kämpft
