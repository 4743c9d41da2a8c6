### Hinweise zu Stress, Eigenarten und Schreckproben.

## Stress

hint-horror-confront = Setzt Charaktere etwas Schrecklichem aus.
    .phase-six = Setzt Charaktere etwas Schrecklichem aus und würfelt für jeden einen Stresstest.
    .year-zero = Setzt Charaktere etwas Schrecklichem aus; alle würfeln Einsicht, um weniger Stress zu bekommen.
    .fright = Setzt Charaktere etwas Schrecklichem aus und würfelt für jeden eine Schreckprobe.
hint-Confront-characters = „{ common-everyone }“ sind alle aus der Gruppe, die da und wach sind.
hint-Confront-horrors =
    .phase-six = Mehrere zugleich ergeben einen Wurf, gegen den schlimmsten.
    .year-zero = { hint-Confront-horrors.phase-six }
hint-Confront-fright = Würfelt stattdessen eine Schreckprobe, für Charaktere mit einem Willen.
    .fright = Kreuze es an und gib dann an, was den Schreck verschlimmert oder mildert.
hint-Horror-name = Was die Spielenden darüber erfahren.
hint-Horror-passed = Stress für alle, die den Test bestehen: die 1 in „1/2“.
hint-Horror-failed = Stress für alle, denen der Test misslingt: die 2 in „1/2“.
hint-Horror-entry = Ein Gegner aus einem Paket, dessen Stress dann gilt.
hint-Horror-situation = Ein fertiger Schrecken, der Namen und Stress mitbringt.
hint-Horror-stress = So viel Stress gibt es höchstens; jeder Erfolg zieht 1 ab.
hint-Horror-dread = { hint-Foe-dread }

hint-horror-stress = Gibt Stress, ohne dass dagegen gewürfelt wird.
hint-GiveStress-characters = { hint-Confront-characters }
hint-GiveStress-dread = Stürzt sie sofort ins Grauen, anstelle einer Menge Stress.

hint-horror-calm = Senkt den Stress eines Charakters.
    .phase-six = Senkt Stress durch eine Stunde mit etwas Beruhigendem, aber nie unter den Grundstress.
    .year-zero = Senkt Stress durch jemanden mit Ruhepol oder um so viel, wie die Spielleitung sagt.
hint-Calm-activity = Meditation oder Tagebuch nimmt 1 Stress, ein Gespräch oder die Katze 2; den Rest bestimmt die Spielleitung.
hint-Calm-stress = So viel Stress fällt ab; das trägt nur die Spielleitung ein.
hint-Calm-helper = Jemand in der Nähe mit Ruhepol, der alle 10 Minuten 1 Stress nehmen kann.

hint-horror-panic = Würfelt einen Würfel plus den Stress des Charakters; ab 7 bricht Panik aus.

## Eigenarten

hint-horror-therapy = Senkt Stress oder Grundstress und heilt Eigenarten, so weit du es bestimmst.
hint-Therapy-stress = So viel Stress fällt ab.
hint-Therapy-baseStress = So viel fällt von dem bleibenden Stress ab, den keine Rast nimmt.
hint-Therapy-quirks = Die geheilten Eigenarten oder Ticks, so wie sie auf dem Bogen heißen.

hint-horror-set-quirk = Schreibt eine Eigenart oder einen Tick auf den Bogen oder ändert den Eintrag dieses Namens.
hint-SetQuirk-quirk = Kreuze es an, um die Eigenart zu beschreiben oder aus einem Paket zu wählen.
hint-SetQuirk-replaces = Der Name einer Eigenart, die dafür gestrichen wird.
hint-Quirk-text = Wie sie sich im Spiel zeigt.
hint-Quirk-modifiers = Die Werte, die sie hebt oder mit Minus senkt.
hint-Quirk-knowledge = Wissen, das sie mit sich bringt.

## Schreckproben

hint-Fright-threat = Diesen Namen siehst nur du; jede Probe dagegen in den letzten 24 Stunden gibt +1.
hint-Fright-monster = Wie furchtbar das Monster ist, von 0 bis −10 für das schlimmste.
hint-Fright-monsters = Eine Horde gibt je −1 ab 5, 10, 20, 50 und 100.
hint-Fright-body = Aufgebahrt gibt +6, unversehrt +2 und gewaltsam getötet 0.
hint-Fright-grisly = Zieht 1 bis 3 ab, wenn die Leiche verstümmelt ist.
hint-Fright-dependent = Das Opfer stand in ihrer Obhut: −6.
hint-Fright-touched = Es berührt sie: −1.
hint-Fright-distant = Es ist gut 90 Meter oder weiter entfernt: +1.
hint-Fright-remote = Sie sehen es von woanders, etwa auf einem Bildschirm: +3.
hint-Fright-isolated = Der Ort liegt fern jeder Hilfe: −1.
hint-Fright-dark = Es ist Nacht oder dunkel: −1, außer für Nachtwesen.
hint-Fright-daylight = Macht nur Nachtwesen zu schaffen: −1.
hint-Fright-alone = Sie sind allein oder glauben es: −2.
hint-Fright-experienced = Sie kennen diese Art von Bedrohung schon: +1.
hint-Fright-briefed = Gibt 1 bis 3 dazu, je nachdem, wie gut sie vorbereitet wurden.
hint-Fright-atRisk = Ihnen könnte etwas zustoßen, also zählt Feigheit.
hint-Fright-charging = Sie stürmen darauf zu; das gibt Draufgängern +1.
hint-Fright-sworn = Sie haben geschworen, es zu bekämpfen; das gibt mit einem Höheren Ziel +1.
hint-Fright-modifier = Alles Übrige; ein Minus macht die Probe schwerer.
hint-Fright-table = Wo das Ergebnis eines Fehlschlags nachgeschlagen wird; ohne Angabe „Furcht“.
hint-Fright-unreviewed = Wendet das Ergebnis an, ohne dich erst zu fragen, ob es passt.

hint-horror-set-will = Gibt einem Charakter einen Willen für Schreckproben oder ändert ihn und die Folgen früherer Schrecken.
hint-SetWill-traits = Ersetzt den Willen und alles, was ihn beeinflusst.
hint-SetWill-fatigueLost = So viel fehlt insgesamt; 0 stellt sie wieder her.
hint-SetWill-acquired = Der Name einer Eigenschaft aus einem Schreck; sie wird gestrichen, und ihre Punkte kommen zurück.
hint-SetWill-renameTo = Gibt dieser Eigenschaft einen neuen Namen, statt sie zu streichen.
hint-WillTraits-will = Drei Würfel dürfen höchstens so viel ergeben; 10 ist Durchschnitt.
hint-WillTraits-fearlessness = Kommt zu Schreckproben hinzu; ein Minus ist Ängstlichkeit.
hint-WillTraits-combatReflexes = +2 auf Schreckproben.
hint-WillTraits-combatParalysis = −2 auf Schreckproben.
hint-WillTraits-cowardice = Zieht 1 bis 4 von Schreckproben ab, wenn Gefahr droht.
hint-WillTraits-xenophilia = Gibt 1 bis 4 auf Schreckproben gegen Monster.
hint-WillTraits-daredevil = +1 auf Schreckproben im Ansturm.
hint-WillTraits-higherPurpose = +1 gegen den Erzfeind.
hint-WillTraits-unfazable = Muss nie eine Schreckprobe ablegen.
hint-WillTraits-nightDweller = Fürchtet das Tageslicht statt der Dunkelheit.
hint-WillTraits-selfControl = Jeder Nachteil mit dem Wert, um ihm zu widerstehen: 6, 9, 12 oder 15.
hint-WillTraits-points = Die Gesamtpunkte des Charakters; Eigenschaften aus Schrecken senken sie.
hint-WillTraits-fatigueLost = Was Schrecken bisher gekostet haben; meist 0.
hint-WillTraits-ht = Die Konstitution. Mit ihr erholt man sich von manchem Schreck; ohne Angabe 10.
hint-WillTraits-fatiguePoints = So viel Ausdauer hat der Charakter ausgeruht; meist so viel wie KO.
hint-WillRoll-ht = Würfelt gegen die Konstitution statt gegen den Willen.
