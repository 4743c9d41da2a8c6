### The GM’s tools.

gm-add-fighters = Kämpfer hinzufügen
gm-briefing = Geschichte und Notizen
gm-other-words = Weitere Wörter, durch Kommas getrennt
gm-scene = Szene: { $tags }
gm-tools = Werkzeuge der Spielleitung
gm-who-fights = Wer kämpft
