### The GM’s tools.

gm-add-fighters = Kämpfer hinzufügen
gm-briefing = Geschichte und Notizen
gm-confront-hint = Tipp an, was ihnen begegnet, und alle würfeln sofort.
gm-other-words = Weitere Wörter, durch Kommas getrennt
gm-scene = Szene: { $tags }
gm-tools = Werkzeuge der Spielleitung
gm-undo-one-shot-warning = Das nimmt die Eröffnung des One-Shots zurück. Seine Charaktere, Gegner und Notizen verschwinden vom Tisch.
gm-who-fights = Wer kämpft
