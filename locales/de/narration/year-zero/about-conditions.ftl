## Kämpfe

about-condition-broken = Bei 0 Gesundheit ist der Charakter hilflos und kann nicht handeln, und weiterer Schaden durch Angriffe verursacht kritische Verletzungen. Der Zustand endet, sobald er wieder Gesundheit hat. Erste Hilfe bringt 1 je Erfolg in Heilkunde, und nach einer Schicht (6 Stunden) kehrt meist 1 von selbst zurück.
about-condition-prone = Der Charakter liegt am Boden und kann nur kriechen, was eine langsame Aktion ist. Seine Nahkampfangriffe haben -2 Würfel, Nahkampfangriffe gegen ihn +2. Aufstehen beendet den Zustand und kostet eine schnelle Aktion.
about-condition-grappled = Der Charakter wird festgehalten und kann nur versuchen, sich zu befreien: mit einer langsamen Aktion und einem vergleichenden Wurf auf Nahkampf. Der Griff endet auch, wenn er losgelassen wird, einer der beiden gebrochen ist oder der Kampf endet.
about-condition-grappling = Der Charakter hält jemanden fest und kann nur diesen Gegner angreifen, unbewaffnet und als schnelle Aktion. Der Griff endet, wenn er loslässt, was nichts kostet, oder der Gegner sich befreit. Der Griff endet auch, wenn einer der beiden gebrochen ist oder der Kampf endet.
about-condition-encumbered = Der Charakter trägt mehr als seine Traglast. Das wird am Tisch ausgespielt; der Server ändert keinen Wurf. Der Zustand endet, sobald die Last wieder innerhalb der Traglast liegt.

## Panik

about-condition-trembling = Würfe mit Geschick haben -2 Würfel. Der Zustand endet, wenn der Stress wieder bei 0 liegt, etwa nach einem Abschnitt (10 Minuten) Rast an einem sicheren Ort.
about-condition-frozen = Der Charakter kann keine Aktion ausführen, auch nicht blocken. Der Zustand endet nach seinem nächsten Zug, außerhalb eines Kampfs nach einer Runde (10 Sekunden).
about-condition-seeking-cover = Der Charakter kann sich nur bewegen, Deckung nehmen oder gegen einen Griff ringen. Zu Beginn baut er 1 Stress ab, und andere Spielercharaktere in kurzer Distanz erhalten 1. Der Zustand endet nach seinem nächsten Zug, außerhalb eines Kampfs nach einer Runde (10 Sekunden).
about-condition-screaming = Der Charakter kann keine Aktion ausführen. Zu Beginn baut er 1 Stress ab, und Spielercharaktere, die ihn hören, würfeln auf Panik. Der Zustand endet nach seinem nächsten Zug, außerhalb eines Kampfs nach einer Runde (10 Sekunden).
about-condition-fleeing = Der Charakter kann weder angreifen noch zielen; wohin er flieht, wird am Tisch ausgespielt. Zu Beginn baut er 1 Stress ab, und Spielercharaktere, die ihn hören, würfeln auf Panik. Der Zustand endet, wenn der Stress wieder bei 0 liegt, etwa nach einem Abschnitt (10 Minuten) Rast an einem sicheren Ort.
about-condition-berserk = Der Charakter kann nur angreifen, sich bewegen und Waffen bereit machen; wen er angreift, wird am Tisch ausgespielt. Spielercharaktere, die den Ausbruch sehen, würfeln auf Panik. Der Zustand endet, wenn er oder sein Ziel gebrochen ist oder sein Stress wieder bei 0 liegt.
about-condition-catatonic = Der Charakter ist hilflos und kann nicht handeln. Der Zustand endet, wenn der Stress wieder bei 0 liegt, etwa nach einem Abschnitt (10 Minuten) Rast an einem sicheren Ort.

## Kritische Verletzungen

about-condition-winded = Diese kritische Verletzung ändert keinen Wurf und ist sofort vorbei.
about-condition-stunned = Diese kritische Verletzung ändert keinen Wurf und ist sofort vorbei.
about-condition-crippling-pain = Diese kritische Verletzung ändert keinen Wurf und ist sofort vorbei.
about-condition-sprained-ankle = Würfe auf Beweglichkeit haben -2 Würfel, und Bewegung zu Fuß kostet eine langsame statt einer schnellen Aktion. Ein gelungener Wurf auf Heilkunde beendet die Verletzung. Eine zweite zählt getrennt.
about-condition-blood-in-eyes = Würfe auf Wahrnehmung und Fernkampf haben -2 Würfel. Ein gelungener Wurf auf Heilkunde beendet die Verletzung. Eine zweite zählt getrennt.
about-condition-concussion = Würfe auf Beweglichkeit haben -2 Würfel. Die Verletzung heilt in W6 Tagen; eine zweite zählt getrennt, mit eigener Heilungsdauer.
about-condition-severed-ear = Würfe auf Wahrnehmung haben -2 Würfel. Die Verletzung heilt in W6 Tagen; eine zweite zählt getrennt, mit eigener Heilungsdauer.
about-condition-broken-toes = Bewegung zu Fuß kostet eine langsame statt einer schnellen Aktion. Die Verletzung heilt in W6 Tagen; eine zweite zählt getrennt, mit eigener Heilungsdauer.
about-condition-broken-hand = Ein Arm ist unbrauchbar, was zweihändige Waffen ausschließt. Die Verletzung heilt in W6 Tagen; eine zweite zählt getrennt, mit eigener Heilungsdauer.
about-condition-knocked-out-teeth = Würfe auf Überzeugen haben -2 Würfel. Die Verletzung heilt in W6 Tagen; eine zweite zählt getrennt, mit eigener Heilungsdauer.
about-condition-impaled-thigh = Bewegung zu Fuß kostet eine langsame statt einer schnellen Aktion. Die Verletzung heilt in 2W6 Tagen; eine zweite zählt getrennt, mit eigener Heilungsdauer.
about-condition-slashed-shoulder = Ein Arm ist unbrauchbar, was zweihändige Waffen ausschließt. Die Verletzung heilt in W6 Tagen; eine zweite zählt getrennt, mit eigener Heilungsdauer.
about-condition-broken-nose = Würfe auf Überzeugen und Wahrnehmung haben -1 Würfel. Die Verletzung heilt in W6 Tagen; eine zweite zählt getrennt, mit eigener Heilungsdauer.
about-condition-crotch-hit = Jeder Wurf auf Beweglichkeit oder Nahkampf kostet 1 Gesundheit. Die Verletzung heilt in W6 Tagen; eine zweite zählt getrennt, mit eigener Heilungsdauer.
about-condition-broken-ribs = Würfe auf Beweglichkeit und Wahrnehmung haben -2 Würfel. Die Verletzung heilt in 2W6 Tagen; eine zweite zählt getrennt, mit eigener Heilungsdauer.
about-condition-gouged-eye = Würfe auf Fernkampf und Wahrnehmung haben -2 Würfel. Die Verletzung heilt in 2W6 Tagen; eine zweite zählt getrennt, mit eigener Heilungsdauer.
about-condition-busted-kneecap = Bewegung zu Fuß kostet eine langsame statt einer schnellen Aktion. Die Verletzung heilt in 2W6 Tagen; eine zweite zählt getrennt, mit eigener Heilungsdauer.
about-condition-broken-arm = Ein Arm ist unbrauchbar, was zweihändige Waffen ausschließt. Die Verletzung heilt in 2W6 Tagen; eine zweite zählt getrennt, mit eigener Heilungsdauer.
about-condition-broken-leg = Bewegung zu Fuß kostet eine langsame statt einer schnellen Aktion. Die Verletzung heilt in 2W6 Tagen; eine zweite zählt getrennt, mit eigener Heilungsdauer.
about-condition-crushed-foot = Bewegung zu Fuß kostet eine langsame statt einer schnellen Aktion. Die Verletzung heilt in 3W6 Tagen; eine zweite zählt getrennt, mit eigener Heilungsdauer.
about-condition-crushed-elbow = Ein Arm ist unbrauchbar, was zweihändige Waffen ausschließt. Die Verletzung heilt in 3W6 Tagen; eine zweite zählt getrennt, mit eigener Heilungsdauer.
about-condition-punctured-lung = Würfe auf Ausdauer und Beweglichkeit haben -2 Würfel. Alle 6 Stunden muss ein Todeswurf mit Ausdauer gelingen, sonst stirbt der Charakter; ein gelungener Wurf auf Heilkunde, der ebenso lange dauert, beendet die Gefahr. Die Verletzung heilt in W6 Tagen; eine zweite zählt getrennt, mit eigener Heilungsdauer.
about-condition-bleeding-gut = Jeder Wurf auf Beweglichkeit oder Nahkampf kostet 1 Gesundheit. Alle 6 Stunden muss ein Todeswurf mit Ausdauer gelingen, sonst stirbt der Charakter; ein gelungener Wurf auf Heilkunde, der ebenso lange dauert, beendet die Gefahr. Die Verletzung heilt in W6 Tagen; eine zweite zählt getrennt, mit eigener Heilungsdauer.
about-condition-ruptured-intestines = Der Charakter würfelt sofort Ausdauer gegen eine Krankheit mit 6 Würfeln. Alle 6 Stunden muss ein Todeswurf mit Ausdauer gelingen, sonst stirbt der Charakter; ein gelungener Wurf auf Heilkunde, der ebenso lange dauert, beendet die Gefahr. Die Verletzung heilt in 2W6 Tagen; eine zweite zählt getrennt, mit eigener Heilungsdauer.
about-condition-busted-kidney = Würfe auf Beweglichkeit haben -2 Würfel, und Bewegung zu Fuß kostet eine langsame statt einer schnellen Aktion. Jeden Tag muss ein Todeswurf mit Ausdauer gelingen, sonst stirbt der Charakter; ein gelungener Wurf auf Heilkunde mit -1, der einen Tag dauert, beendet die Gefahr. Die Verletzung heilt in 2W6 Tagen; eine zweite zählt getrennt, mit eigener Heilungsdauer.
about-condition-severed-arm-artery = Ein Arm ist unbrauchbar, was zweihändige Waffen ausschließt. Alle 10 Minuten muss ein Todeswurf mit Ausdauer gelingen, sonst stirbt der Charakter; ein gelungener Wurf auf Heilkunde mit -1 macht daraus 6 Stunden, ein zweiter beendet die Gefahr. Die Verletzung heilt in W6 Tagen; eine zweite zählt getrennt, mit eigener Heilungsdauer.
about-condition-severed-leg-artery = Bewegung zu Fuß kostet eine langsame statt einer schnellen Aktion. Alle 10 Minuten muss ein Todeswurf mit Ausdauer gelingen, sonst stirbt der Charakter; ein gelungener Wurf auf Heilkunde mit -1 macht daraus 6 Stunden, ein zweiter beendet die Gefahr. Die Verletzung heilt in W6 Tagen; eine zweite zählt getrennt, mit eigener Heilungsdauer.
about-condition-severed-arm = Ein Arm ist unbrauchbar, was zweihändige Waffen ausschließt. Alle 6 Stunden muss ein Todeswurf mit Ausdauer gelingen, sonst stirbt der Charakter; ein gelungener Wurf auf Heilkunde mit -1, der ebenso lange dauert, beendet die Gefahr. Der Verlust ist dauerhaft, und ein zweiter zählt getrennt.
about-condition-severed-leg = Bewegung zu Fuß kostet eine langsame statt einer schnellen Aktion. Alle 6 Stunden muss ein Todeswurf mit Ausdauer gelingen, sonst stirbt der Charakter; ein gelungener Wurf auf Heilkunde mit -1, der ebenso lange dauert, beendet die Gefahr. Der Verlust ist dauerhaft, und ein zweiter zählt getrennt.
about-condition-cracked-spine = Der Charakter ist hilflos und kann nicht handeln, außer die Spielleitung erlaubt etwas, das ohne Arme und Beine geht. Das bleibt dauerhaft, wenn nicht innerhalb der Heilungsdauer ein Wurf auf Heilkunde gelingt, der eine Schicht (6 Stunden) dauert. Behandelt heilt die Verletzung in 3W6 Tagen; eine zweite zählt getrennt, mit eigener Heilungsdauer.
about-condition-ruptured-jugular = Würfe auf Ausdauer haben -1 Würfel. Jede Runde muss ein Todeswurf mit Ausdauer gelingen, sonst stirbt der Charakter; jeder gelungene Wurf auf Heilkunde mit -1 bessert das um eine Stufe: auf 10 Minuten, auf 6 Stunden, dann ist die Gefahr vorbei. Die Verletzung heilt in 2W6 Tagen; eine zweite zählt getrennt, mit eigener Heilungsdauer.
about-condition-ruptured-aorta = Würfe auf Ausdauer haben -2 Würfel. Jede Runde muss ein Todeswurf mit Ausdauer gelingen, sonst stirbt der Charakter; jeder gelungene Wurf auf Heilkunde mit -2 bessert das um eine Stufe: auf 10 Minuten, auf 6 Stunden, dann ist die Gefahr vorbei. Die Verletzung heilt in 3W6 Tagen; eine zweite zählt getrennt, mit eigener Heilungsdauer.
about-condition-disemboweled = Diese kritische Verletzung tötet sofort. Es gibt weder einen Todeswurf noch eine Behandlung.
about-condition-crushed-skull = Diese kritische Verletzung tötet sofort. Es gibt weder einen Todeswurf noch eine Behandlung.
about-condition-pierced-head = Diese kritische Verletzung tötet sofort. Es gibt weder einen Todeswurf noch eine Behandlung.
about-condition-impaled-heart = Diese kritische Verletzung tötet sofort. Es gibt weder einen Todeswurf noch eine Behandlung.

## Gefahren

about-condition-burning = Jede Runde würfelt das Feuer so viele Würfel, wie die Stufe beträgt: Jede Sechs macht 1 Schaden, und dann steigt die Stufe um 1. Es erlischt, wenn ein Wurf keinen Schaden macht, oder im Wasser. Auch ein Wurf auf Beweglichkeit als langsame Aktion löscht es, mit einer Decke mit +2 Würfeln.
about-condition-mortal-burns = Das Feuer hat den Charakter gebrochen. Jede Runde stirbt er, wenn ihm kein Todeswurf mit Ausdauer gelingt. Gelungene Erste Hilfe mit Heilkunde beendet den Zustand.
about-condition-swimming = Der Charakter würfelt in jedem Abschnitt (10 Minuten) Ausdauer und geht bei einem Fehlschlag unter. Wer hilflos ist oder Metallrüstung trägt, sinkt ohne Wurf. Die Spielleitung beendet den Zustand, wenn der Charakter das Wasser verlässt.
about-condition-underwater = Der Charakter würfelt jede Runde Ausdauer, um die Luft anzuhalten. Scheitert er oder ist er hilflos, beginnt er zu ertrinken. Die Spielleitung beendet den Zustand, wenn er wieder Luft bekommt.
about-condition-drowning = Der Charakter erleidet jede Runde 1 Schaden. Ist er gebrochen, stirbt er nach einem Abschnitt (10 Minuten). Die Spielleitung beendet den Zustand, wenn er gerettet wird.
about-condition-poisoned = Der Charakter erleidet jede Runde 1 Schaden. Ist er gebrochen, würfelt er Ausdauer gegen das Gift: Ein Erfolg beendet es, ein Fehlschlag tötet ihn. Bei einem Gegengift beendet die Spielleitung den Zustand früher.
about-condition-paralysed = Der Charakter ist hilflos und kann nicht handeln. Der Zustand endet nach einem Abschnitt (10 Minuten) oder wenn die Spielleitung die Lähmung wegen eines Gegengifts beendet.
about-condition-asleep = Der Charakter ist hilflos und kann nicht handeln. Er erwacht nach einer Schicht (6 Stunden) oder wenn die Spielleitung es sagt.
about-condition-sick = Der Charakter heilt keinen Schaden von selbst und würfelt täglich Ausdauer gegen die Krankheit: Ein Fehlschlag macht 1 Schaden, ein Erfolg beendet sie. Ist der Charakter gebrochen, stirbt er ohne Pflege nach einem Tag. Wer ihn pflegt, würfelt an seiner Stelle Heilkunde mit +2 Würfeln.
about-condition-cold = Der Charakter würfelt Ausdauer, je nach Vorgabe der Spielleitung in jedem Abschnitt, jeder Schicht oder täglich. Ein Fehlschlag bringt 1 Schaden und 1 Stress und macht ihn unterkühlt. Die Spielleitung beendet den Zustand, wenn er ins Warme kommt.
about-condition-hypothermic = Der Charakter erholt sich nicht von selbst von Schaden oder Stress. Ist er gebrochen, wenn der nächste Wurf gegen die Kälte fällig wird, stirbt er. Der Zustand endet im Warmen: auf Reisen am Lagerfeuer oder in einer Unterkunft, sonst wenn die Spielleitung es sagt.
about-condition-hungry = Das ändert noch keinen Wurf, aber nach einem Tag beginnt der Charakter zu verhungern. Eine Mahlzeit beendet den Zustand.
about-condition-starving = Der Charakter heilt keinen Schaden von selbst und erleidet jede Woche 1 Schaden. Ist er gebrochen, stirbt er nach einer Woche. Eine Mahlzeit beendet den Zustand.
about-condition-dehydrated = Der Charakter erholt sich nicht von selbst von Schaden oder Stress. Die Spielleitung beendet den Zustand, wenn er genug getrunken hat.
about-condition-sleepless = Das ändert noch keinen Wurf, aber nach einem Tag ist der Charakter übermüdet, als Wenigschläfer nach zweien. Eine Schicht (6 Stunden) Schlaf beendet den Zustand.
about-condition-sleep-deprived = Weder Zeit noch eine sichere Rast senkt den Stress. Wird der Charakter durch Panik katatonisch, schläft er ein. Eine Schicht (6 Stunden) Schlaf beendet den Zustand.
about-condition-lice = Der Charakter erhält jeden Tag 1 Stress, und Läuse aus dem Lager lassen ihn am ersten Tag nicht schlafen. Ein gelungener Wurf auf Heilkunde, der einen Abschnitt (10 Minuten) dauert, beendet den Zustand.

## Fahrzeuge und Reittiere

about-condition-wrecked = Das Fahrzeug hat 0 Rumpf und kann sich nicht bewegen; ein Luftfahrzeug im Flug stürzt ab. Eine Schicht (6 Stunden) Reparatur bringt je Erfolg in Handwerk 1 Rumpf zurück, was den Zustand beendet.
about-condition-destroyed = Das Fahrzeug kann sich nicht bewegen und gibt den Insassen keine Deckung mehr. Keine Reparatur ändert das; nur die Spielleitung kann es.
about-condition-engine-disabled = Das Fahrzeug lässt sich nicht fahren, und ein Luftfahrzeug sinkt jede Runde um eine Zone. Ein gelungener Wurf auf Handwerk, der eine Schicht (6 Stunden) dauert, behebt den Schaden.
about-condition-broken-axle = Das Fahrzeug kann sich nicht bewegen. Ein gelungener Wurf auf Handwerk, der eine Schicht (6 Stunden) dauert, behebt den Schaden.
about-condition-busted-gearbox = Das Fahrzeug kann sich nicht bewegen. Ein gelungener Wurf auf Handwerk, der eine Schicht (6 Stunden) dauert, behebt den Schaden.
about-condition-blown-tire = Das Fahrzeug kann sich nicht bewegen. Ein gelungener Wurf auf Handwerk mit +2 Würfeln, der eine Schicht (6 Stunden) dauert, behebt die Panne.
about-condition-bogged-down = Das Fahrzeug kann sich nicht bewegen. Ein gelungener Wurf auf Kraftakt, der eine Schicht (6 Stunden) dauert, befreit es. Auf Reisen zieht ein zweites fahrbereites Fahrzeug es mit der Aufgabe Reparieren ohne Wurf heraus.
about-condition-dirty-fuel = Der Tank wurde geleert, und das Fahrzeug kann sich nicht bewegen. Der Zustand endet mit dem Nachtanken, auf Reisen aus dem Treibstoffvorrat der Gruppe.
about-condition-windshield-shattered = Würfe zum Steuern des Fahrzeugs haben je Stufe -1 Würfel. Ein gelungener Wurf auf Handwerk, der eine Schicht (6 Stunden) dauert, behebt den Schaden.
about-condition-wheel-blown = Würfe zum Steuern des Fahrzeugs haben je Stufe -2 Würfel. Ein gelungener Wurf auf Handwerk, der eine Schicht (6 Stunden) dauert, behebt den Schaden.
about-condition-lame = Das Reittier wurde überanstrengt und lässt sich nicht mehr reiten. Das bleibt so, bis die Spielleitung den Zustand beendet.
about-condition-skidding = Der Charakter am Steuer hat die Kontrolle verloren und kann keine Aktion ausführen. Der Zustand endet nach seinem nächsten Zug, außerhalb eines Kampfs nach einer Runde (10 Sekunden).
