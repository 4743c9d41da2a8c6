### The GM’s tools.

gm-add-fighters = Kämpfer hinzufügen
gm-confront-hint = Tipp an, was ihnen begegnet, und alle würfeln sofort.
gm-other-words = Weitere Wörter, durch Kommas getrennt
gm-scene = Szene: { $tags }
gm-tools = Werkzeuge der Spielleitung
gm-undo-one-shot-warning = Das nimmt den Beginn des Abenteuers zurück. Seine Charaktere, Gegner, Szenen und Notizen verlassen den Tisch.
gm-who-fights = Wer kämpft
