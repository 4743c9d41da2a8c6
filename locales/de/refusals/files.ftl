# The files that people bring: characters, result tables, and files of the wrong kind.

BAD_FILE =
    .file-cause = { $file }: { $cause }
    .no-entry-files = In Dateien wie { $file } steht kein Eintrag.
    .file-no-json = Die Datei ist kein JSON: { $cause }.
    .file-not-what = Die Datei enthält keinen exportierten Charakter.
    .wrong-kind = { $advice }
    .no-gcs-sheet = Der GCS-Bogen lässt sich nicht lesen: { $cause }.
    .gcs-without-will = Der GCS-Bogen hat keinen Wert für den Willen. Öffne ihn in einer aktuellen Version von GCS und speichere ihn neu.
BAD_TABLE =
    .no-rows = Die Datei enthält keine Ergebnistabelle. Jede Zeile braucht einen Wurf oder einen Bereich wie 4, 4-5 oder 40+ und dann ihren Text.
    .no-roll = { $place }: „{ $cell }“ ist kein Wurf und kein Bereich wie 4, 4-5 oder 40+.
    .no-text = { $place }: Zum Wurf { $cell } fehlt der Text.
    .date = { $place }: Die Tabellenkalkulation hat aus einem Bereich das Datum „{ $cell }“ gemacht. Formatiere die Spalte als Text und gib den Bereich neu ein.
    .gap = { $place } beginnt bei { $from }, also hat keine Zeile die { $missing }. Gib jedem Ergebnis eine Zeile.
    .overlap = { $place } und Zeile { $other } haben beide die { $total }. Gib jedem Ergebnis nur eine Zeile.
    .open-quote = { $place } öffnet ein Anführungszeichen, das nicht geschlossen wird.
    .long-text = { $place }: Der Text einer Zeile hat höchstens { $limit } Zeichen.
    .formula = Die Formel „{ $formula }“ lässt sich nicht würfeln: { $cause }. Gib eine andere an.
    .no-roll-table = Die Würfeltabelle aus Foundry lässt sich nicht lesen: { $cause }.
    .range = { $place } hat keinen Bereich aus zwei ganzen Zahlen bis { $limit }.
    .not-a-table = Name, Formel und eine zu ersetzende Tabelle gibt es nur zu einer Ergebnistabelle, und diese Datei ist keine.
    .nothing-to-replace = Das Spiel hat keine Tabelle „{ $name }“, die sich ersetzen ließe.

phrase-the-imported-file = Die Datei
phrase-traits-on-a-sheet = Werte auf einem Bogen
phrase-rows-of-a-table = Zeilen in einer Ergebnistabelle
phrase-line-of-a-file = Zeile { $number }
phrase-row-of-a-table = Eintrag { $number }

phrase-is-a-pack = Das ist ein Inhaltspaket, das die Spielleitung mit „{ verb-gm-load-pack }“ im Menü oder mit `dreadtable pack load` lädt.
phrase-is-a-character = Das ist eine Charakterdatei, die an einem Tisch ihres Spiels in „{ verb-character-import }“ gehört.
phrase-is-a-gcs-sheet = Das ist ein GURPS-Charakterbogen aus GCS, der an einem Tisch für Schreckproben in „{ verb-character-import }“ gehört.
phrase-is-an-old-gcs-sheet = Das ist ein Bogen aus einer frühen Version von GCS, der in „{ verb-character-import }“ gehört, sobald ein aktuelles GCS ihn neu gespeichert hat.
phrase-is-a-roll-table = Das ist eine Würfeltabelle aus Foundry, die die Spielleitung mit „{ verb-gm-load-pack }“ im Menü lädt oder mit `dreadtable pack import` zum Paket macht.
phrase-is-from-foundry = Das ist ein Export aus Foundry, aber keine Würfeltabelle, und nur eine solche lässt sich mit „{ verb-gm-load-pack }“ im Menü verwenden.
phrase-is-a-csv-table = Das ist eine Ergebnistabelle als CSV, die die Spielleitung mit „{ verb-gm-load-pack }“ im Menü lädt oder mit `dreadtable pack import` zum Paket macht.
phrase-is-a-workbook = Das ist die Mappe einer Tabellenkalkulation oder ein anderes Archiv; eine Ergebnistabelle daraus gehört, als CSV gespeichert, in „{ verb-gm-load-pack }“.
phrase-is-a-table-archive = Das ist der Export eines ganzen Tisches, den mit `dreadtable table import` hinzufügt, wer den Server betreibt.
phrase-is-a-campaign = Das ist eine ganze Kampagne, die du auf der ersten Seite mit „Eine Kampagne aus einer Datei“ öffnest.
phrase-is-a-log = Das ist das exportierte Protokoll eines Tisches, dessen Würfe `dreadtable verify` prüft.
phrase-is-a-scenario = Das ist ein Szenario, das `dreadtable play` abspielt.
phrase-is-a-picture = Das ist ein Bild, das auf der Seite des Tisches in ein Handout oder ein Porträt gehört.
phrase-is-a-pdf = Das ist ein PDF-Dokument; eine Ergebnistabelle daraus gehört, in eine Tabellenkalkulation kopiert und als CSV gespeichert, in „{ verb-gm-load-pack }“.

# What the GM is told about a result table that has been read.
phrase-unnamed-table = Ergebnistabelle
phrase-roll-again = Würfle noch einmal.
phrase-remark-formula = Die Datei sagt nicht, was gewürfelt wird, also hat die Tabelle { $formula }. Stimmt das nicht, importiere sie noch einmal mit einer Formel.
phrase-remark-replaces = Sie tritt an die Stelle der Tabelle „{ $name }“.
phrase-remark-date = Zeile { $line }: Das Datum „{ $cell }“ wurde als der Bereich { $low }-{ $high } gelesen.
phrase-remark-left-out = Zeile { $line } gehört nicht zur Tabelle und wurde ausgelassen: { $text }
phrase-remark-gap = Keine Zeile hat die { $total }, also wird bei diesem Ergebnis noch einmal gewürfelt.
phrase-remark-link = „{ $text }“ verweist auf eine andere Tabelle. Importiere auch diese und würfle darauf, wenn die Zeile fällt.
