### The story's pane, talk, and the moments that take a player's screen.

moment-death = Tod
moment-dread = Grauen
moment-dying = Dem Tode nah
moment-fright = Schrecken
moment-injury = Kritische Verletzung
moment-panic = Panik
story-begin = Los geht’s
story-for-the-gm = Nur für deine Augen
story-invite-to-show = Sobald du Spielende eingeladen hast, kannst du es auch nur einer Person zeigen.
story-lay-out-map-first = Lege zuerst die Karte der Szene aus, damit sie dort einen Platz haben.
story-read-aloud = Zum Vorlesen
story-reveals-zone = das deckt { $zone } auf
story-title = Geschichte

## Scenes

story-being-played = Wird gespielt
story-bring-in = { $count ->
    [1] Auftreten lassen: { $name }
   *[other] Auftreten lassen: { $count } × { $name }
    }
story-call-for = Um einen Wurf bitten: { $check }
story-confront-with = Schrecken: { $label }
story-in-this-scene = In dieser Szene
story-lay-out-map = Lageplan auslegen
story-no-scenes = Es gibt noch keine Szenen. Schreib eine in der Werkstatt, oder spiel einfach los.
story-scenes = Szenen
story-tag-off = Ausschalten: { $tag }
story-tag-on = Einschalten: { $tag }
story-the-truth = Die Wahrheit, nur für dich

## Notes

story-change-note = Notiz ändern
story-edit = Bearbeiten
story-handout = Handout
story-hide-again = Wieder verbergen
story-no-picture = { $name } ist kein Bild im Format PNG, JPEG oder WebP.
story-note-from = Von { $name }
story-note-gone = Diese Notiz ist nicht mehr da.
story-notes = Notizen und Handouts
story-only-you = Nur du kannst sie lesen
story-remove-note-warning = „{ $name }“ wird für alle entfernt, die sie lesen können.
story-show-everyone = Allen zeigen
story-show-to = { $name } zeigen
story-shown-to = Sichtbar für { $names }
story-shown-to-everyone = Für alle sichtbar

## Clocks

story-at-its-end = An ihrem Ende: { $effect }
story-clock-open = Für die Gruppe sichtbar
story-clock-secret = Geheim
story-clocks = Uhren
story-next-step-in = Nächster Schritt in { $time }
story-not-started = Nicht gestartet
story-run-out = Abgelaufen
story-start-clock = Starten
story-step-back = Ein Schritt zurück
story-step-on = Ein Schritt weiter
story-steps-left = noch { $left } von { $steps }

## Talk

story-a-voice = Eine Stimme
story-say = Sagen
story-speak-as = Als { $name }
story-speak-as-someone = Als jemand anderes …
story-speaker-name = Name der Stimme
story-to-everyone = An alle
story-whisper = Flüstern
story-whisper-to = Flüstern zu { $name }
story-who-hears = Wer es hört
story-who-speaks = Wer spricht

## Adventure files

story-download = Herunterladen
story-save-adventure = Als Abenteuer speichern
story-save-adventure-help = Die Datei enthält die Einträge der Werkstatt und deine Notizen, Uhren und Bilder. Jede Notiz ist darin verborgen, und keine Uhr läuft schon. Sie hat keinen Verlauf, keine Plätze und keine Links, also kannst du sie weitergeben.
story-with-characters = Mit den Spielercharakteren und verborgenen Gegnern, wie sie jetzt sind
story-completions = Was folgen kann
story-do-it = Ausführen
