### Keeping a campaign: its file, its name, and the GM’s link.

campaign-copy = Tisch kopieren
campaign-copy-help = Die Kopie ist ein eigener Tisch mit neuen Links. Dieser Browser öffnet sie dann.
campaign-cut-short = Die Datei ist unvollständig. Lade sie erneut herunter.
campaign-damaged-history = Die Datei ist gespeichert. Ihr Verlauf beginnt nach Eintrag { $version }, der auf dem Server beschädigt ist.
campaign-delete = Tisch löschen
campaign-delete-warning = „{ $name }“ wird für alle gelöscht, mit Charakteren und Verlauf. Das lässt sich nicht rückgängig machen.
campaign-download = Kampagne herunterladen
campaign-download-help = Die Datei enthält alles, was du hier sehen kannst, und öffnet sich auf jedem Dreadtable-Server als neuer Tisch. Sie enthält keine Links und keine eigenen Geheimnisse der Spielenden.
campaign-file = Die Datei der Kampagne
campaign-from-a-file = Eine Kampagne aus einer Datei
campaign-keep-link = Bewahre deinen Link auf. Vergisst dieser Browser den Tisch, kommst du damit wieder hinein.
campaign-link-file = { $name }: der Link für { $seat }. Wer ihn öffnet, sitzt auf diesem Platz.
campaign-nearly-full = Dieser Tisch ist fast voll und verwirft bald seinen ältesten Verlauf.
campaign-no-campaign = Das ist keine Datei einer Kampagne. Eine solche kommt von „Kampagne herunterladen“ im Menü eines Tisches.
campaign-rename = Umbenennen
campaign-save-link = Meinen Link speichern
campaign-title = Diese Kampagne
campaign-too-new = Eine spätere Version von Dreadtable hat diese Datei geschrieben.
