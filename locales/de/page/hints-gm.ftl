### Hinweise zu den Einstellungen des Tisches und allem, was sonst nur die Spielleitung tut.

## Einstellungen

hint-gm-configure = Ändert Sprache und Regeloptionen des Tisches.
hint-Settings-game = Es lässt sich nach dem Eröffnen des Tisches nicht mehr ändern.
hint-Settings-language = Die Sprache von Protokoll und Seite, für alle am Tisch.
hint-Settings-languageTag = Das Kürzel einer Sprache, die in der Liste oben fehlt, etwa pt; meist leer.
hint-Settings-physicalDice = Alle dürfen selbst würfeln und die Augen eintippen.
hint-Settings-currency = Wie das Geld heißt, etwa Dollar; leer für keinen Namen.
hint-PhaseSixSettings-edition = Meist die überarbeitete; sie steht fest, sobald der Tisch Charaktere hat.
hint-PhaseSixSettings-horror = Wozu voller Stress führt: wie üblich zu Grauen oder zu einem Tick; das steht fest, sobald der Tisch Charaktere hat.
hint-PhaseSixSettings-dreadTable = Woher die Wirkungen des Grauens kommen: wie üblich aus dem Buch oder aus der späteren Tabelle des Verlags.
hint-PhaseSixSettings-ticksMaxStress = Bei so viel Stress bekommt ein neuer Charakter einen Tick; meist 8.
hint-PhaseSixSettings-quickReaction = Wer eine Probe auf Auffassungsgabe besteht, darf schon vor dem ersten Zug reagieren; meist aus.
hint-PhaseSixSettings-foesDieOutright = Hinzugefügte Gegner sind bei 0 Gesundheit tot statt sterbend; meist aus.
hint-PhaseSixSettings-era = Beschränkt Schablonen und Ausrüstung auf eine Zeit; meist gilt jede.
hint-PhaseSixSettings-startingCapital = Das Geld eines Charakters, der aus Schablonen erschaffen wird; meist 1.000.
hint-PhaseSixSettings-magic = Charaktere können Zauber lernen und wirken; meist aus.
hint-PhaseSixSettings-magicLevel = Überarbeitete Edition: wie stark die Magie hier ist, meist 3; ab 6 hat jeder Zauber einen Nebeneffekt.
hint-PhaseSixSettings-pantheon = Überarbeitete Edition: Gottheiten erhören Gebete und Riten; meist aus.
hint-PhaseSixSettings-faithLevel = Wie nah die Gottheiten hier sind, was Riten erleichtert; meist 3.
hint-PhaseSixSettings-rangeRule = Ein Schuss jenseits der Reichweite ist schwerer und jenseits der doppelten unmöglich; meist an.
hint-YearZeroSettings-mode = Franchise ist die übliche Kampagne, Flick eine Geschichte in drei Akten; das steht fest, sobald der Tisch Charaktere hat.
hint-YearZeroSettings-ammunition = Wie üblich jeden Schuss zählen, oder mit Vorratswürfen oder Munitionswürfeln spielen.
hint-YearZeroSettings-strictPanic = Eine 1 auf einem Stresswürfel verbietet das Strapazieren, und Panik ab 10 vereitelt die Aktion; meist aus.
hint-YearZeroSettings-critsOnTwoSuccesses = Ein Angriff, der mit zwei oder mehr Erfolgen Schaden macht, verletzt kritisch; meist an.
hint-YearZeroSettings-hiddenInitiative = Initiativekarten bleiben geheim und werden jede Runde neu gezogen; meist aus.

## Pakete und One-Shots

hint-gm-load-pack = Fügt Ausrüstung, Gegner, Zauber oder Tabellen aus einem Paket hinzu, oder eine Ergebnistabelle aus einer Tabellenkalkulation oder aus Foundry.
hint-LoadPack-text = Füge hier den Inhalt eines Pakets ein oder wähle unten seine Datei.
hint-LoadPack-file = Ein Paket als TOML oder JSON, eine Ergebnistabelle als CSV oder eine aus Foundry exportierte Würfeltabelle.
hint-LoadPack-fileName = Eine Ergebnistabelle ohne Namen heißt wie ihre Datei.
hint-LoadPack-name = Für eine Ergebnistabelle: wie sie heißen soll. Ohne Angabe sagt es die Datei.
hint-LoadPack-formula = Für eine Ergebnistabelle: was gewürfelt wird, etwa 2W6. Ohne Angabe sagen es die Datei oder ihre Zeilen.
hint-LoadPack-replaces = Für eine Ergebnistabelle: die Tabelle des Spiels, an deren Stelle sie tritt, etwa „Furcht“ für Schreckproben.
hint-gm-remove-pack = Entfernt ein Paket; was Charaktere daraus schon haben, behalten sie.
hint-gm-open-one-shot = Füllt einen neuen Tisch mit einem fertigen Abend: Charaktere, Gegner und deine Notizen.

## Im Spiel

hint-gm-set = Überschreibt Zahlen auf einem Bogen; das steht im Protokoll, und gewürfelt wird nichts.
hint-SetValues-values = Die neuen Zahlen, so wie sie auf dem Bogen stehen sollen.
hint-SetValues-knowledge = Wissen, das dazukommt oder sich ändert; ohne Fertigkeit wird es gestrichen.

hint-gm-award = Belohnt Charaktere; ohne Angaben gibt es je einen Schicksalswürfel.
hint-Award-character = Ohne Angabe alle Spielercharaktere, die am Leben und da sind.
hint-Award-destinyDice = Sie dürfen bis zur nächsten Rast über dem Maximum liegen.
hint-Award-reputation = Damit kauft man neue Schablonen; üblich sind 5 bis 10 je Sitzung.
hint-Award-grace = Das Wohlwollen einer Gottheit, mit dem Riten bezahlt werden; ein Minus nimmt es.

hint-gm-pass-time = Stellt die Uhr im Spiel weiter und wickelt ab, was dabei endet oder fällig wird.
hint-gm-undo = Nimmt die letzte Aktion mit all ihren Folgen zurück.
hint-Undo-action = Ohne Angabe die letzte; für eine frühere gilt ihre Nummer im heruntergeladenen Protokoll.
hint-gm-redo = Stellt die zuletzt zurückgenommene Aktion wieder her, mit denselben Würfeln.
hint-Redo-action = Kann leer bleiben; eine Nummer stellt sicher, dass keine andere Aktion zurückkommt.

## Am Ende eines Akts oder Abends

hint-gm-next-act = Beginnt den nächsten der drei Akte eines Flicks.
hint-NextAct-characters = Wer seine Agenda verfolgt hat, bekommt einen Überlebenspunkt, bis höchstens drei.
hint-NextAct-agendas = Der Name eines Charakters und seine geheime Agenda für den neuen Akt.

hint-gm-end-session = Beendet eine Sitzung im Franchise und gibt allen 1 EP fürs Mitspielen.
hint-EndSession-deserts = Eine Zeile für jeden Charakter, der mehr verdient hat: Jedes Kreuz bringt 1 EP.
hint-Deserts-explored = Hat einen unbekannten Ort erkundet.
hint-Deserts-defeated = Hat einen gefährlichen Gegner besiegt.
hint-Deserts-overcame = Hat ein Hindernis ohne Gewalt überwunden.
hint-Deserts-playedTraits = Hat Schwäche, dunkles Geheimnis oder Kumpel ins Spiel gebracht.
hint-Deserts-extraordinary = Hat sonst etwas Außergewöhnliches getan.
hint-Deserts-furtheredAgenda = Hat für die eigene Agenda etwas riskiert oder geopfert.
hint-Deserts-extra = Weitere EP, mit Minus weniger.

hint-gm-close-evening = Schließt den Abend, damit alle seine Würfel nachprüfen können; das lässt sich nicht zurücknehmen.
