### Hinweise zu dem, was ein Charakter in seinem Zug tut.

## Angriffe

hint-combat-attack = Würfelt einen Angriff und wickelt Verteidigung und Schaden ab.
hint-Attack-weapon = Ohne Angabe die Waffe in der Hand.
hint-Attack-unaware = Das Ziel sieht es nicht kommen und kann weder ausweichen noch parieren.
    .year-zero = Das Ziel sieht es nicht kommen und kann nicht blocken; auf Armlänge gibt das 3 Würfel mehr.
hint-Attack-manner =
    .phase-six = { hint-manner.phase-six }
    .year-zero = Wähle „{ name-reaction }“ für einen Schuss aus der Feuerbereitschaft; sonst lass es leer.
hint-PhaseSixAttack-mode = Einer, den die Waffe hat; ohne Angabe ihr üblicher.
hint-PhaseSixAttack-distance = In Metern, höchstens die doppelte Reichweite; lass es leer, wenn das Ziel in Reichweite ist.
hint-PhaseSixAttack-cover = Was der Würfel des Ziels zeigen muss, um einen Treffer abzuhalten: 4, 5 oder 6.
hint-PhaseSixAttack-special = Überarbeitete Edition: Bewusstlos schlagen braucht eine stumpfe Waffe, der Gnadenstoß ein wehrloses Ziel.
hint-PhaseSixAttack-massive = Überarbeitete Edition: weitere Aktionen für einen Schlag; jede gibt 3 Würfel, höchstens deine Kraft.
hint-PhaseSixAttack-asleep = Das Ziel schläft; das bestimmt nur die Spielleitung.
hint-YearZeroAttack-range = Nur ohne Karte nötig; ohne Angabe Nahkampf für einen Schlag und Kurz für einen Schuss.
hint-YearZeroAttack-maneuver = Was du statt eines gewöhnlichen Angriffs versuchst; meist leer.
hint-YearZeroAttack-fast = Greift als schnelle Aktion mit 2 Würfeln weniger an; das braucht Schneller Stoß oder Schnellfeuer.
hint-YearZeroAttack-autofire = Gibt einen Feuerstoß ab, und nach einem Treffer darfst du weiterfeuern.
hint-YearZeroAttack-ammoDice = Nur an Tischen, die damit spielen, und höchstens die Feuerrate der Waffe.
hint-YearZeroAttack-large = Ein Schuss auf etwas von der Größe eines Autos hat 2 Würfel mehr.
hint-YearZeroAttack-small = Ein Schuss darauf verliert 2 Würfel.
hint-YearZeroAttack-dim = Ein Schuss im Dämmerlicht verliert 1 Würfel.
hint-YearZeroAttack-unseen = Ein Schuss auf jemanden hinter Deckung oder im Rauch verliert 2 Würfel.
hint-YearZeroAttack-peeking = Du stehst an einer Tür und schießt in die Zone dahinter.
hint-YearZeroAttack-dark = Völlige Dunkelheit kostet 2 Würfel; nur ohne Karte nötig.
hint-YearZeroAttack-ram = Trifft das Ziel mit deinem Fahrzeug; der Schaden ist der halbe Rumpf.

hint-combat-throw = Wirft eine Granate oder einen anderen Gegenstand, der auch danebengehen kann.
hint-Throw-targets = Alle, die es erwischt, wenn es landet, wo es soll.

hint-combat-aim = Setzt Aktionen ein, um den nächsten Angriff zu verbessern.
    .phase-six = Setzt Aktionen ein, damit ein kritischer Treffer wahrscheinlicher wird, in der überarbeiteten Edition.
    .year-zero = Setzt eine schnelle Aktion ein, für 2 Würfel mehr beim folgenden Schuss.
hint-Aim-actions = Jede senkt die kritische Schwelle um 2, höchstens um deine Wahrnehmung; ohne Angabe 1.
hint-Aim-precise = Senkt stattdessen den Mindestwurf, wenn du gleich danach angreifst.
hint-Aim-telescopic = Kostet eine langsame Aktion und gibt 3 Würfel; die Waffe braucht ein Zielfernrohr.

hint-combat-brace = Stützt deine Waffe ab, bis du dich bewegst oder sie wechselst.
hint-Brace-release = Nimmt die Waffe wieder auf; das kostet nichts.

hint-combat-overwatch = Hält die Waffe in eine Richtung im Anschlag, damit du zuerst schießen kannst.
hint-Overwatch-text = Welche Richtung du im Auge behältst.
hint-Overwatch-release = Gibt die Feuerbereitschaft auf.

hint-combat-sneak = Würfelt Heimlichkeit, um sich an jemanden heranzuschleichen und ihn zu überraschen.
hint-Sneak-close = Bis auf Armlänge; das ist schwerer, aber für einen überraschenden Schlag nötig.
hint-Sneak-watched = Das Ziel hält Ausschau und würfelt gegen dich.

## Bewegung und Deckung

hint-combat-move = Gehen, rennen, robben, sich ducken oder aufstehen.
    .year-zero = In eine andere Zone, an jemanden heran oder auf Abstand gehen, sich hinwerfen oder aufstehen.
hint-Move-movement =
    .phase-six = Ducken gibt etwas Deckung, erschwert aber Angriffe, und du kannst nur robben.
    .year-zero = Rennen ist eine schnelle Aktion, Robben eine langsame; Ducken heißt hinwerfen und kostet nichts.
hint-Move-distance = In Metern; ohne Angabe so weit du kommst.
hint-Move-manner =
    .phase-six = Als Reaktion bewegst du dich mit einer aufgesparten Aktion außerhalb des Zugs; sonst lass es leer.
hint-Move-zone = Eine Nachbarzone; wer fährt oder reitet, darf eine fernere wählen und würfelt dafür.
hint-Move-engage = An wen du herangehst; ohne dies und ohne Zone gehst du auf kurze Distanz zurück.
hint-Move-climb = So viele Zonen steigt ein Luftfahrzeug, mit Minus sinkt es.
hint-Move-dark = Wer in völliger Dunkelheit rennt, würfelt Beweglichkeit; nur ohne Karte nötig.

hint-combat-set-cover = Legt fest, wie gut ein Charakter gedeckt ist, bis er sich bewegt.
hint-SetCover-cover =
    .phase-six = Was ein Würfel zeigen muss, um einen Treffer abzuhalten: 4, 5 oder 6, oder 0 für keine Deckung.
    .year-zero = Für Deckung, die nicht in der Liste steht: die Würfel, mit denen sie Schaden abhält.
hint-SetCover-barrier = Hält mit so vielen Würfeln Schaden ab, wie eine Rüstung; lass es leer, um die Deckung zu verlassen.

hint-combat-shield-block = Hebt den Schild als Deckung; das kostet 2 Aktionen und halbiert deine Bewegung.
hint-ShieldBlock-lower = Senkt den Schild wieder; das kostet nichts.

## Gegenstände und alles andere

hint-combat-ready = Nimmt eine Waffe in die Hand, legt eine Rüstung an oder legt beides wieder ab.
hint-Ready-stow = Steckt es stattdessen weg oder legt es ab.
hint-Ready-offHand = Führt sie neben deiner anderen Waffe; beide müssen einhändig und von einer Art sein.

hint-combat-reload = Füllt eine Waffe wieder mit Munition.
hint-Reload-weapon = Ohne Angabe die Waffe in der Hand.

hint-combat-use-item = Wendet einen Gegenstand, etwa eine Arznei, auf dich oder jemand anderen an.
hint-UseItem-target = Lass es leer, um ihn auf dich selbst anzuwenden.

hint-combat-act = Setzt eine Aktion für etwas ein, das keinen eigenen Knopf hat.
hint-Act-text = Was du tust; so steht es dann im Protokoll.
hint-Act-cost = So viele Aktionen kostet es: 1, wenn die Spielleitung nichts anderes einträgt.
hint-Act-trait = Worauf du dafür würfelst; lass es leer, wenn es keinen Wurf braucht.
hint-Act-slow = Kostet die eine langsame Aktion der Runde statt einer schnellen.
