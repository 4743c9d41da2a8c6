# Words that the sentences of shared rules take as values.

phrase-actions-that-wait-for-prompts = Aktionen mit offenen Fragen
phrase-amount-needs-unit = Menge und Einheit gehören zusammen
phrase-attack-needs-dice = Ein Angriff braucht Würfel
phrase-belongs-under-modifiers = Das steht auf jedem Bogen und gehört deshalb unter modifiers
phrase-bytes-in-a-seat = Bytes in einem Platz
phrase-characters-at-a-table = Charaktere an einem Tisch
phrase-characters-in-a-command = Charaktere in einem Befehl
phrase-entries-are-not-copied = Die eigenen Einträge eines Pakets werden ausgeschrieben, nicht kopiert
phrase-entry-twice = „{ $name }“ steht schon in Zeile { $line }. Benenne einen Eintrag um, oder gib jedem eine eigene id
phrase-given-twice = Das ist doppelt angegeben
phrase-id-is-in-the-record = Gemeint ist die Kennung in dem Datensatz, der die Wahl anbietet.
phrase-items-on-a-sheet = Gegenstände auf einem Bogen
phrase-level-of-zero = Stufe 0
phrase-mode-needs-name = Jeder Modus braucht einen Namen
phrase-mount-is-no-vehicle = Ein Reittier hat weder Rumpf noch Panzerung, Tempo, Treibstoff oder Waffen
phrase-needs-a-lasting-spell = Dafür braucht der Zauber eine Dauer oder Konzentration
phrase-no-vehicles = In diesem Spiel gibt es keine Fahrzeuge
phrase-not-one-entry = „{ $name }“ passt nicht zu genau einem Eintrag dieses Pakets oder des Startpakets
phrase-nothing-left-to-spend = nichts, denn es ist nichts mehr auszugeben
phrase-number-of-entries = Es muss 1 bis { $limit } Einträge haben, unter weapons, items, foes und so weiter
phrase-one-shot = einen One-Shot
phrase-only-for-a-lineage = Die hat nur eine Abstammung. Gib jeder anderen Schablone Kosten
phrase-only-spell-values = Hier sind nur @power und @magicLevel erlaubt
phrase-packs-at-a-table = Pakete an einem Tisch
phrase-pair-needs-skill-and-attributes = Das braucht eine Fertigkeit aus einem Spiel mit Attributpaaren und zwei verschiedene Attribute
phrase-pools-of-dice = Würfelpools
phrase-recovery-ends-only = Ein Erholungswurf beendet nur { $keys }
phrase-rounds-need-a-shooting-mode = Eine Waffe mit Munition braucht einen Modus zum Schießen
phrase-rows-must-rise = Jede Zeile muss höher beginnen als die vorige
phrase-section-is-a-list = Das ist eine Liste, mit [[{ $section }]] über jedem Eintrag
phrase-starter-has-that-id = Diese Kennung hat schon das eingebaute Paket
phrase-table-needs-rows = Eine Tabelle braucht Zeilen
phrase-the-pack = Das Paket
phrase-the-scene = Die Szene
phrase-turn-is-in-the-initiative = Er steht im Datensatz der Initiative, den initiative.get zeigt.
phrase-unit-needs-type = Jede Einheit braucht ihre Art
phrase-way-to-change-a-roll = eine Möglichkeit, einen Wurf zu ändern
phrase-targets = Ziele
phrase-conditions-of-packs = Zustände in den Paketen eines Tisches
phrase-bytes-of-pack-rules = Bytes an Zuständen und Hausregeln an einem Tisch

# Faults of rules and effects.

phrase-archetype-needs-choices = Ein Archetyp braucht drei Schlüsselfertigkeiten, eine Spezialisierung und zwei Zeilen Ausrüstung
phrase-attack-needs-a-target = Der Angriff träfe den Träger der Regel selbst. Ergänze to = "other" oder to = "near"
phrase-cannot-be-hidden = Was hilflos macht, eine Verletzung oder ein Zustand des Spiels selbst lässt sich nicht verbergen
phrase-check-needs-an-outcome = Die Probe braucht eine Wirkung unter passed oder failed
phrase-effect-does-nothing = Das bewirkt nichts. Gib eine Menge, einen Zustand oder Ähnliches an
phrase-ends-in-its-own-way = Dieser Zustand endet auf seine eigene Weise
phrase-every-goes-with-time = on = "time" und every gehören zusammen
phrase-fact-is-never-known = „{ $fact }“ kann nie gelten, wenn eine solche Regel geprüft wird
phrase-game-has-that-specialty = Das Spiel hat schon eine Spezialisierung dieses Namens. Nenne deine anders
phrase-incoming-needs-a-number = Das gehört zu dice, minimumRoll, piercing oder critical. Die eigenen Würfe des Trägers kommen in eine andere Regel
phrase-fact-of-a-roll = Nichts trägt das Merkmal „{ $name }“. Ein Wert oder eine Aktion wird mit „roll:{ $key }“ geprüft
phrase-misspelt-condition = Nichts heißt „{ $name }“. Der Zustand schreibt sich „{ $key }“
phrase-modifiers-need-a-time = Sie brauchen lasts oder einen anhaltenden Zauber
phrase-needs-on = effect, ask, once und every brauchen on. Eine passive Regel, über die nur die Spielleitung entscheiden kann, prüft ein Merkmal der Szene
phrase-no-values-here = Hier ist kein Wert mit @ erlaubt
phrase-nobody-else-is-involved = Wenn das auslöst, ist kein anderer Charakter beteiligt. Nimm near, eine Tabelle oder eine Fähigkeit
phrase-not-a-fact = „{ $fact }“ muss aus self:, other:, source:, roll: oder scene: und einem Wort bestehen
phrase-not-in-this-game = Dieses Spiel kann damit nichts anfangen
phrase-nothing-carries = Nichts in diesem Paket oder im Startpaket trägt das Merkmal „{ $tag }“.
phrase-nothing-lasts = Das gilt für Zustände und Modifikatoren, und die Wirkung hat keins von beiden
phrase-only-conditions-end = Nur ein Zustand kann ablaufen
phrase-only-conditions-have-levels = Nur ein Zustand hat Stufen
phrase-only-what-is-rolled = Ein verborgener Zustand oder eine Regel, die other:, source: oder roll: prüft, kann nur ändern, was gewürfelt wird
phrase-per-level-needs-a-number = Das gehört zu modifiers, dice, minimumRoll, piercing, critical, pushes oder cost
phrase-passive-fields-with-on = Eine Regel mit on hat nur eine Wirkung. Passives kommt in eine eigene Regel
phrase-rule-does-nothing = Die Regel bewirkt nichts. Gib ihr on und eine Wirkung oder etwas Passives wie dice oder takes
phrase-within-is-a-distance = Das gehört zu to = "near" und ist eine Distanz wie short, in einem Spiel ohne Zonen eine Zahl von Metern

# Faults of a pack's file.

phrase-fault-on-line = Zeile { $line }: { $fault }
phrase-json-has-no-comments = JSON kennt keine Kommentare. Entferne diesen
phrase-no-json = Das ist kein JSON: { $cause }.
phrase-no-toml = Das ist kein TOML: { $cause }.
phrase-pack-too-deep = Das ist kein { $format } für ein Paket: Es ist mehr als { $limit }-fach verschachtelt.
phrase-pack-too-large = Das Paket enthält mehr Werte, als der Server auf einmal liest. Teile es in zwei.
