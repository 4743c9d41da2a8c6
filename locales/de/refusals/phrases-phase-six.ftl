# Words that the sentences of Phase Six take as values.

phrase-a-movement = eine Bewegung
phrase-a-secret-spell = einen geheimen Zauber
phrase-aiming = das Zielen
phrase-arcana-stores = Magiespeicher
phrase-artifacts = Artefakte
phrase-bonus-dice = Bonuswürfel
phrase-bracing = das Auflegen einer Waffe
phrase-career-points = Karrierepunkte
phrase-destiny-dice = Schicksalswürfel
phrase-duels = Duelle
phrase-fighting-with-two-weapons = den Kampf mit zwei Waffen
phrase-horrors-in-one-encounter = Schrecken in einer Begegnung
phrase-magic-levels = Magieniveaus
phrase-name-of-the-horror = der Name des Schreckens
phrase-name-of-the-knowledge = der Name des Wissens
phrase-no-item = kein Gegenstand
phrase-quirks-on-a-sheet = Eigenarten auf einem Bogen
phrase-redirecting = das Umlenken
phrase-reputation = Reputation
phrase-shields = Schilde
phrase-skill-of-the-knowledge = die Fertigkeit des Wissens
phrase-special-attacks = Spezialangriffe
phrase-spells-on-a-sheet = Zauber auf einem Bogen
phrase-templates-for-a-spell = Schablonen für einen Zauber
phrase-templates-on-a-sheet = Schablonen auf einem Bogen
phrase-the-manner-walking = „{ name-walking }“
phrase-the-pantheon = das Pantheon

## What is wrong with a file of the catalogue

phrase-catalogue-bad-entry = Zeile { $line }: { $what }
phrase-catalogue-cut-off = Sie ist abgeschnitten oder keine Datei des Katalogs.
phrase-catalogue-never-begun = Zeile { $line } beendet { $what }, das nie begonnen hat. Es fehlt ein Teil.
phrase-catalogue-never-ended = Sie ist abgeschnitten: { $what } aus Zeile { $line } endet nie.
phrase-catalogue-no-heading = Der Eintrag in Zeile { $line } hat keine vollständige Überschrift.
