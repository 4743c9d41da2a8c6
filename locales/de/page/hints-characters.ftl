### Hinweise zum Erschaffen, Ändern und Steigern von Charakteren und Gegnern.

## Einen Charakter erschaffen

hint-character-create = Bringt einen neuen Charakter an den Tisch.
hint-CreateCharacter-npc = Von der Spielleitung geführt, mit geheimem Bogen und ohne Rückfragen der Regeln.
hint-CreateCharacter-values = Die Zahlen von einem Papierbogen; was du weglässt, wird für dich berechnet.
hint-CreateCharacter-knowledge = Fachgebiete, die jeweils zusammen mit einer Fertigkeit gewürfelt werden.
hint-CreateCharacter-items = Was der Charakter von Anfang an bei sich hat.
hint-CreateCharacter-quirks = Eigenarten oder Ticks, die frühere Schrecken hinterlassen haben.
hint-CreateCharacter-fright = Gibt dem Charakter einen Willen, damit er auch Schreckproben ablegen kann.
    .fright = Kreuze es an und trage einen Willen ein: In diesem Spiel braucht ihn jeder Charakter.
hint-Knowledge-name = Das Fachgebiet, etwa Etikette.
hint-Knowledge-skill = Die Fertigkeit, mit der es gewürfelt wird.
hint-Knowledge-value = So viele Würfel kommen zu dieser Fertigkeit hinzu.
hint-PhaseSixCharacter-lineage = Das Volk des Charakters; ohne Angabe Mensch.
hint-PhaseSixCharacter-templates = Beruf, Bildung und andere Teile des Lebenslaufs, jeweils für Karrierepunkte.
hint-PhaseSixCharacter-finished = Beendet die Erschaffung sofort und macht übrige Karrierepunkte zu Reputation.
hint-YearZeroCharacter-archetype = Bestimmt Schlüsselattribut, Fertigkeiten und Startausrüstung; nur die Spielleitung darf es leer lassen.
hint-YearZeroCharacter-specialties = Ein neuer Charakter beginnt mit einer aus seinem Archetyp.
hint-YearZeroCharacter-gear = Zwei Dinge, jedes aus einer anderen Zeile der Ausrüstung des Archetyps.
hint-YearZeroCharacter-personality = Agenda, dunkles Geheimnis, Schwäche, Kumpel und persönlicher Gegenstand.
hint-YearZeroCharacter-archetypeEntry = Anstelle eines Archetyps aus dem Buch.
hint-Personality-agenda = Worauf der Charakter aus ist; das sieht nur, wer ihn spielt, und die Spielleitung.
hint-Personality-darkSecret = Was der Charakter verbirgt; das sieht nur, wer ihn spielt, und die Spielleitung.
hint-Personality-weakness = Was den Charakter in Schwierigkeiten bringt.
hint-Personality-buddy = Wer dem Charakter in der Gruppe am nächsten steht.
hint-Personality-signatureItem = Das Andenken, das der Charakter immer bei sich hat.

hint-character-drop-template = Gibt eine Schablone gegen ihre Punkte zurück, solange der Charakter noch erschaffen wird.
hint-character-finish = Beendet die Erschaffung eines Charakters und macht übrige Karrierepunkte zu Reputation.

hint-character-import = Holt einen Charakter, der an einem anderen Tisch exportiert wurde.
    .fright = Holt einen GURPS-Bogen aus GCS oder einen Charakter, der an einem anderen Tisch exportiert wurde.
hint-ImportCharacter-text = Füge hier den Inhalt der exportierten Datei ein oder wähle unten die Datei.
hint-ImportCharacter-file = Die Datei, die „{ sheet-export }“ am anderen Tisch gespeichert hat.
    .fright = Eine .gcs-Datei oder die Datei, die „{ sheet-export }“ am anderen Tisch gespeichert hat.

## Einen Charakter ändern

hint-character-update = Benennt einen Charakter um oder meldet ihn ab; die Spielleitung kann ihn auch verbergen, übergeben oder seine Seite ändern.
hint-UpdateCharacter-absent = Was der ganzen Gruppe geschieht, betrifft diesen Charakter nicht.
hint-character-remove = Nimmt einen Charakter samt Bogen und Ausrüstung vom Tisch.

hint-character-set-personality = Ändert Agenda, dunkles Geheimnis, Schwäche, Kumpel oder persönlichen Gegenstand.
hint-SetPersonality-personality = Kreuze es an und trage nur ein, was sich ändert.

hint-character-advance = Verbessert einen Charakter mit dem, was er sich verdient hat.
    .phase-six = Kauft eine Schablone, anfangs für Karrierepunkte und später für Reputation.
    .year-zero = Gibt Erfahrung für eine Fertigkeit oder eine neue Spezialisierung aus.
hint-Advance-skill = Steigt um 1 für 5 EP mal die neue Stufe, nach einem Erfolg damit oder nach Unterricht.
hint-Advance-specialty = Wird statt einer Fertigkeit gelernt, für 10 EP und mit einem Lehrer.
hint-Advance-teacher = Unterricht dauert sechs Stunden, deshalb trägt nur die Spielleitung einen Lehrer ein.
hint-Advance-template = Jede lässt sich nur einmal wählen.

hint-character-rest = Lässt Charaktere rasten und stellt die Uhr weiter.
    .phase-six = Lässt Charaktere rasten; das heilt Wunden, senkt Stress und bringt verbrauchte Würfel zurück.
    .year-zero = Lässt Charaktere an einem sicheren Ort rasten; das beendet allen Stress und jede Panik.
hint-Rest-characters = „{ common-everyone }“ sind alle aus der Gruppe, die leben und da sind.
hint-Rest-hours =
    .phase-six = Mindestens 6; ohne Angabe 6.
    .year-zero = Ohne Angabe 10 Minuten; 6 Stunden gelten als Schlaf.

## Gegner

hint-character-add-foes = Bringt einen oder mehrere Gegner ins Spiel, aus einem Paket oder selbst gemacht.
hint-AddFoes-foe = Kreuze es an, um einen eigenen Gegner zu schreiben statt einen aus einem Paket zu nehmen.
hint-AddFoes-count = Ohne Angabe 1; mehrere werden nummeriert.
hint-AddFoes-name = Wie die Spielenden sie kennen, falls nicht unter dem wahren Namen.
hint-AddFoes-side = Wer auf derselben Seite steht, ist Freund, alle anderen sind Gegner; ohne Angabe die Gegner.
hint-Foe-text = Deine eigenen Notizen dazu.
hint-Foe-health = So viel hält er aus; ohne Angabe so viel wie ein Mensch.
hint-Foe-movement = So viele Meter geht er mit einer Aktion; ohne Angabe ergeben sie sich aus dem Geschick.
hint-Foe-strength = Gilt als Kraft, Ausdauer und Resistenz; ohne Angabe 1.
hint-Foe-dexterity = Gilt als Geschick und Schnelligkeit; ohne Angabe 1.
hint-Foe-mind = Gilt für alle Attribute von Geist und Wesen; ohne Angabe 1.
hint-Foe-protection =
    .phase-six = So viele Treffer hält seine Haut bei jedem Angriff ab.
    .year-zero = Mit so vielen Würfeln hält seine Haut Schaden ab.
hint-Foe-passed = Stress für alle, die ihm begegnen und den Test bestehen.
hint-Foe-failed = Stress für alle, die ihm begegnen und am Test scheitern.
hint-Foe-attacks = Klauen, Zähne und Ähnliches; lege jedes als Waffe mit eigenen Würfeln an.
hint-Foe-values = Alle weiteren Zahlen eines vollen Bogens, etwa eine Fertigkeit.
hint-Foe-stress = So viel Stress gibt die Begegnung höchstens.
hint-Foe-turns = So oft handelt er in jeder Runde; ohne Angabe 1.
hint-Foe-attackTable = Eine Tabelle aus einem Paket, auf der er in jedem seiner Züge würfelt.
hint-Foe-injuryTable = Eine Tabelle aus einem Paket oder „none“ für keine Verletzungen; ohne Angabe die für Menschen.
hint-Foe-dread = Wer ihm begegnet, stürzt ohne Probe ins Grauen.
