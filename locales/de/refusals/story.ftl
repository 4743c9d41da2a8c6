# Talk, notes, pictures, clocks, adventures and the workshop.

ADVENTURE_INCOMPLETE = Das Abenteuer lässt sich nicht speichern, denn kein Tisch könnte es öffnen: { $cause }
BAD_PICTURE = Die Datei ist kein Bild im Format PNG, JPEG oder WebP.
    .too-many-pixels = Ein Bild hat höchstens { $limit } Millionen Pixel.
CLOCK_AT_ITS_END = Die Uhr „{ $name }“ ist schon abgelaufen.
    .start = Die Uhr „{ $name }“ steht am Anfang.
ENTRY_IN_USE = { $name } lässt sich nicht entfernen, solange { $user } darauf verweist.
NOT_PLAYED = Niemand spielt { $name }, also würde es niemand bekommen.
NOT_YOUR_NOTE = „{ $name }“ hat jemand anderes geschrieben.
SPEAKER_HIDDEN = { $name } ist verborgen, also würde niemand es hören. Decke den Charakter auf, oder sprich unter einem Namen.
TOO_MANY_PICTURES = Ein Tisch fasst { $limit } MiB an Bildern. Entferne zuerst eines.
    .player = Wer mitspielt, kann { $limit } MiB an Bildern haben. Entferne zuerst eines.
UNKNOWN_CLOCK = Es gibt keine Uhr „{ $name }“.
UNKNOWN_NOTE = Es gibt keine Notiz „{ $name }“.
UNKNOWN_PICTURE = Dieses Bild gibt es nicht.
UNKNOWN_RECIPIENT = Es gibt keinen Platz und keinen Charakter „{ $name }“.
ZONE_NOT_HIDDEN = { $name } ist nicht verborgen.

gm-only-speak-under-a-name = unter einem anderen Namen sprechen
phrase-bytes-in-an-entry = Bytes in einem Eintrag
phrase-clocks-at-a-table = Uhren an einem Tisch
phrase-entries-in-a-pack = Einträge in einem Paket
phrase-horror-needs-values = es braucht einen Schrecken oder eine Schreckprobe
phrase-no-such-picture = das Paket hat kein Bild „{ $name }“
phrase-notes-of-a-seat = Notizen eines Platzes
phrase-nothing-of-that-name = es gibt nichts namens „{ $name }“
phrase-pictures-at-a-table = Bilder an einem Tisch
phrase-recipients = Empfänger
phrase-the-group-chooses-that = Sprache und echte Würfel wählt jede Gruppe selbst
