### Hinweise zu Zaubern, Artefakten und Riten in Phase Six.

## Lernen und Zaubern

hint-magic-learn = Gibt Zauberpunkte für einen neuen Zauber aus.
hint-LearnSpell-entry = Der Zauber, der gelernt wird.
hint-LearnSpell-templates = Verbesserungen wie mehr Reichweite, die gleich dazukommen, für weitere Zauberpunkte.
hint-magic-modify = Gibt Zauberpunkte aus, um einen bekannten Zauber zu verbessern.
hint-ModifySpell-template = Die Verbesserung; dieselbe lässt sich mehrmals wählen.
hint-magic-forget = Streicht einen Zauber und gibt alle seine Zauberpunkte zurück.

hint-magic-cast = Würfelt einen Zauber; sein Arkana kostet er auch, wenn er misslingt.
hint-CastSpell-targets = Wähle niemanden, um ihn auf ein Ding oder einen Ort zu wirken.
hint-CastSpell-wounds = Mit Blutmagie: So viel der Kosten zahlst du in Wunden statt in Arkana.
hint-CastSpell-item = Bindet den Zauber in diesen Gegenstand, der so zum Artefakt wird; meist leer.
hint-CastSpell-trigger = Das Wort oder die Geste, die das Artefakt später auslöst.

hint-magic-dismiss = Beendet einen deiner anhaltenden Zauber vorzeitig.
hint-DismissSpell-activeSpell = Ohne Angabe der, auf den du dich gerade konzentrierst.
hint-magic-redirect = Lenkt einen anhaltenden Zauber auf andere Ziele, für eine Aktion, 1 Arkana und eine Probe.
hint-RedirectSpell-targets = Alle, auf die er von nun an wirken soll.

hint-magic-duel = Fordert jemanden heraus, Zaubern gegen dich zu würfeln; wer verliert, erleidet die Differenz als Wunden.
hint-magic-take-over = Erzwingt ein magisches Duell um einen Zauber, den jemand anderes aufrechterhält.
hint-TakeOverSpell-target = Wer den Zauber gerade aufrechterhält.

## Artefakte und Speicher

hint-magic-use-artifact = Löst den Zauber in einem Artefakt aus, ohne Arkana zu kosten.
hint-magic-store = Lässt einen Teil deines Arkanas für später in einen Gegenstand fließen.
hint-StoreArcana-arcana = So viel von deinem eigenen gibst du hinein; mindestens 1.
hint-magic-draw = Holt Arkana aus einem Gegenstand, der es speichert.
hint-DrawArcana-arcana = Ohne Angabe so viel, wie du aufnehmen kannst.
hint-Artifact-spell = Der gebundene Zauber, mit der Stärke, mit der er gewirkt wurde.
hint-Artifact-uses = So viele sind übrig; lass es leer, wenn sie nie ausgehen.
hint-Artifact-level = So viel Magiekunde braucht es, um es ohne Probe zu benutzen.
hint-Artifact-trigger = Das Wort oder die Geste, die es auslöst.
hint-ArcanaStore-arcana = So viel ist gerade darin.
hint-ArcanaStore-level = So viel Magiekunde braucht zum Entnehmen, wer ihn nicht selbst geschaffen hat.
hint-ArcanaStore-own = Wer ihn trägt, hat ihn geschaffen und kann immer daraus schöpfen.

## Die Werte eines Zaubers

hint-Spell-text = Was er bewirkt, in Worten.
hint-Spell-points = So viele Zauberpunkte kostet es, ihn zu lernen.
hint-Spell-arcana = So viel kostet jedes Wirken.
hint-Spell-power = Die Stärke, zu der jeder Erfolg 1 hinzugibt; ohne Angabe 1.
hint-Spell-range = In Metern; 0 ist eine Berührung.
hint-Spell-actions = So viele Aktionen dauert das Wirken; ohne Angabe 1.
hint-Spell-school = Bestimmt, welches Attribut zu Zaubern hinzukommt.
hint-Spell-element = Etwa Feuer oder Wasser.
hint-Spell-shape = Etwa ein Kegel, bei einem Zauber, der alle in einer Fläche trifft.
hint-Spell-targets = Auf so viele wirkt er zugleich; ohne Angabe 1.
hint-Spell-duration = Kreuze es an, wenn der Zauber nicht sofort vorbei ist.
hint-Spell-concentration = Wer ihn hält, kann nichts anderes wirken und verliert ihn durch eine Wunde.
hint-Spell-effect = Was den Zielen von selbst geschieht; sonst setzt die Spielleitung den Text um.
hint-Spell-templates = Die Namen der Verbesserungen, die er schon hat.
hint-SpellDuration-amount = Eine Zahl oder Würfel; @power steht für die Stärke des Zaubers.
hint-SpellDuration-text = Oder die Dauer in Worten; dann behält die Spielleitung sie im Blick.
hint-SpellEffect-hits = Treffer, gegen die Deckung und Schutz helfen: eine Zahl, Würfel oder @power für die Stärke des Zaubers.
hint-SpellEffect-wounds = Wunden, gegen die nichts hilft: eine Zahl, Würfel oder @power.
hint-SpellEffect-heals = Wunden, die heilen: eine Zahl, Würfel oder @power.
hint-SpellEffect-boosts = Jeder fängt eine spätere Wunde ab: eine Zahl, Würfel oder @power.
hint-SpellEffect-stress = { hint-Effect-stress }
hint-SpellEffect-conditions = Die Zustände, die er verursacht, jeweils mit Stufe; sie enden mit einem anhaltenden Zauber.
hint-SpellEffect-modifiers = Die Werte, die er hebt oder senkt, solange er anhält.

## Riten

hint-magic-rite = Beten, segnen, weihen oder einen Götterdienst halten; das kostet oder bringt Gunst.
hint-Rite-form = In einen Kampf passt nur ein Stoßgebet.
hint-Rite-trait = Das Attribut oder die Fertigkeit, die ein Stoßgebet hebt.
hint-Rite-item = Was gesegnet oder geweiht wird.
hint-Rite-target = Wer gesegnet wird, anstelle eines Gegenstands.
hint-Rite-text = Worum du die Gottheit bittest.
hint-Rite-cost = Der Preis der Spielleitung in Gunst: 2 bis 12 für eine geringe Bitte, 10 bis 25 für eine Anrufung.
hint-Rite-participants = So viele nehmen am Götterdienst teil; eine Bitte darin gilt als Zeremonie.
hint-Rite-ceremony = Kerzen, saubere Tücher und Ähnliches; ohne sie ist der Mindestwurf um 5 höher.
hint-Rite-sacrifice = Senkt den Mindestwurf um 3.
hint-Rite-incense = Senkt den Mindestwurf um 2.
hint-Rite-doldag = Es ist der heilige Tag; das senkt den Mindestwurf um 2.
hint-Rite-sung = Senkt den Mindestwurf um 5, braucht aber erst eine Probe auf Darbietung.
hint-Rite-priests = Jeder senkt den Mindestwurf um 1.
hint-Rite-againstVirtues = Du erbittest, was die Gottheit missbilligt; das hebt den Mindestwurf um 10.
hint-Rite-opposed = Deine Gesinnung widerspricht der deiner Gottheit; das hebt den Mindestwurf um 15.
hint-Sanctity-relic = Von 1 bis 6; einmal geweiht, senkt sie den Mindestwurf von Riten um so viel.
hint-Sanctity-ensouled = Die Weihe hat ihm ein Eigenleben gegeben.
