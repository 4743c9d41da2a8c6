### Hints for talk, notes, clocks, calls for rolls, scenes and the workshop.

## Talk and notes

hint-story-say = Sagt etwas am Tisch, oder flüstert es.
hint-Say-to = Nur sie hören es; wähle niemanden, um zu allen zu sprechen.
hint-Say-name = Ein Name, unter dem du sprichst, statt als Charakter.
hint-story-write-note = Nur du kannst eine Notiz lesen, bis du sie anderen zeigst.
hint-WriteNote-note = Die Notiz, die du neu schreibst; wähle keine für eine neue.
hint-WriteNote-text = Schreib *kursiv*, **fett**, # eine Überschrift, - eine Liste oder > ein Zitat.
hint-WriteNote-file = PNG, JPEG oder WebP. Es wird verkleinert, und was eine Kamera darin vermerkt hat, wird entfernt.
hint-story-show-note = Lässt andere eine deiner Notizen lesen, oder verbirgt sie wieder.
hint-ShowNote-to = Wähle niemanden, um sie allen zu zeigen.
hint-story-remove-note = Entfernt eine Notiz für alle, die sie lesen können.
warning-story-remove-note = Die Notiz eines Spielers lässt sich nicht zurückholen.
hint-story-set-portrait = Alle, die vom Charakter wissen, sehen das Porträt.
hint-SetPortrait-file = PNG, JPEG oder WebP. Ohne Bild wird das Porträt entfernt.

## Clocks

hint-story-set-clock = Eine Uhr zählt zu etwas herunter, von Hand oder mit der Spielzeit.
hint-Countdown-id = Kennung oder Name einer Uhr, die du änderst; leer für eine neue.
hint-Countdown-steps = Sie läuft ab, wenn so viele vergangen sind.
hint-Countdown-every = Wie lange ein Schritt dauert.
hint-Countdown-text = Das lesen alle, auch wenn die Uhr geheim ist.
hint-Countdown-effect = Sie trifft jedes Mitglied der Gruppe. Gegner, die sie herbeiruft, kommen nur einmal.
hint-Countdown-waiting = Sie steht still und bleibt unsichtbar, bis du sie startest.
hint-story-start-clock = Startet eine wartende Uhr, und zeigt oder verbirgt sie.
hint-story-move-clock = Stellt eine Uhr von Hand weiter oder zurück.
hint-MoveClock-steps = Meist 1; ein Minus nimmt Schritte zurück.
hint-story-remove-clock = Nimmt eine Uhr vom Tisch.

## Calls for rolls, and scenes

hint-story-call-for-roll = Gibt einigen oder allen in der Gruppe einen Knopf für eine Probe, und dir eine Karte mit den Ergebnissen.
hint-CallForRoll-secret = Nur wen du bittest, erfährt davon, und nur du siehst die Würfel.
hint-story-open-scene = Zeigt der Gruppe Titel, Bild und Einstiegstext einer Szene.
hint-story-bring-foes = Deckt verborgene Gegner einer Art auf, und fügt fehlende hinzu.
hint-story-begin = Richtet diesen Tisch aus der Datei eines Abenteuers ein, mit Szenen, Charakteren und Handouts. Der Tisch übernimmt das Spiel des Abenteuers.
hint-combat-reveal-zone = Zeigt der Gruppe eine Zone, die verborgen war.
hint-Zone-hidden = Die Gruppe weiß nichts davon, bis du sie aufdeckst oder jemanden hineinstellst, den sie sieht.
hint-Map-partyZone = Der Name einer Zone; meist leer, dann bleiben alle, wo sie sind.
hint-AdventureScene-text = Das sieht die Gruppe, wenn die Szene beginnt. Markdown geht, etwa *kursiv*.
hint-AdventureScene-foes = Jeder bekommt einen Knopf, der ihn auftreten lässt.
hint-AdventureScene-horrors = Jeder bekommt einen Knopf, der die Gruppe damit konfrontiert.
hint-AdventureScene-handouts = Schreib sie zuerst, unter Notizen und Handouts.
hint-AdventureScene-clocks = Leg sie zuerst an, unter Uhren.
hint-AdventureScene-sceneTags = Wörter, die Regeln prüfen, etwa nacht. Jedes bekommt einen Schalter.
hint-AdventureScene-beginsAct = In einem Flick beginnt der nächste Akt, wenn sie zum ersten Mal eröffnet wird.

## The workshop

hint-gm-save-entry = Schreibt einen Eintrag in das eigene Paket dieses Tisches. Die Werkstatt hat dafür kürzere Formulare.
hint-gm-remove-entry = Nimmt einen Eintrag aus dem eigenen Paket dieses Tisches.
hint-ConditionEntry-lasts = Ohne Zeitangabe hält er an, bis er geheilt wird.
hint-ConditionEntry-hidden = Nur du weißt davon, nicht einmal, wer den Charakter spielt.
hint-ConditionEntry-helpless = Wer ihn hat, kann weder handeln noch etwas bemerken.
hint-ResultTable-formula = Was gewürfelt wird, etwa 2W6.
hint-ResultRow-from = Die Zeile gilt bis zur nächsten.
