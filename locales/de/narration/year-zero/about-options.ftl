## Würfe und Kämpfe

about-option-push = Für 1 Stress samt Stresswürfel werden alle Würfel neu geworfen, die weder 1 noch 6 zeigen. Eine neue 1 auf einem Stresswürfel löst einen Panikwurf aus. Jede 1 auf einem Ausrüstungswürfel senkt den Bonus der Ausrüstung um 1.
about-option-seen = Alle würfeln auf Einsicht gegen 2 Stress bei einem Tod oder 1 bei einer tödlichen Verletzung. Jeder Erfolg verhindert einen Punkt.
about-option-not-seen = Niemand würfelt, und niemand bekommt Stress.
about-option-push-all = Für 1 Stress samt Stresswürfel werden alle Würfel neu geworfen, die keine 1 zeigen. Das gilt auch für Sechsen, also können Erfolge verloren gehen. Panik und Schäden an der Ausrüstung drohen wie bei jedem Strapazieren.
about-option-survival-point = Für 1 Überlebenspunkt erhält dieser Wurf einen Erfolg mehr. Das bringt keinen Stress.
about-option-none = Das Angebot bleibt ungenutzt, und das Spiel geht ohne es weiter.
about-option-reroll = Der Panikwürfel wird ohne Kosten noch einmal geworfen. Das neue Ergebnis gilt, auch wenn es schlechter ist.
about-option-block = Ein Wurf hält den Gegner auf: Im Nahkampf kostet er eine schnelle Aktion, und jeder Erfolg hebt einen gegnerischen auf; in einer Verfolgungsjagd bringt Kraftakt oder ein Wurf am Steuer eine Distanzstufe und versperrt den Weg.
about-option-dodge = Für eine schnelle Aktion wird Beweglichkeit gegen diesen Angriff gewürfelt. Jeder Erfolg hebt einen gegnerischen auf.
about-option-fire = Für die langsame Aktion fällt der Schuss aus der Feuerbereitschaft, bevor der Gegner angreift. Ist auch er in Feuerbereitschaft, entscheidet ein vergleichender Wurf auf Fernkampf, wer zuerst schießt.
about-option-dive = Ein Wurf auf Beweglichkeit, der keine Aktion kostet. Bei einem Erfolg trifft der Angriff den Leibwächter statt des Ziels.
about-option-rise = Ein Wurf auf Ausdauer, ohne Strapazieren. Jeder Erfolg bringt 1 Gesundheit zurück, und schon mit einem ist der Charakter nicht mehr gebrochen.
about-option-damage = Ein Erfolg der Munitionswürfel erhöht den Schaden dieses Treffers um 1.

## Verfolgungsjagden

about-option-flee = Die Beute würfelt Beweglichkeit, und jeder Erfolg vergrößert den Abstand um eine Distanzstufe. Liegt er nach den Manövern beider Seiten über Extrem, entkommt sie.
about-option-pursue = Die Verfolger würfeln Beweglichkeit, und jeder Erfolg verringert den Abstand um eine Distanzstufe. In Nahdistanz dürfen sie angreifen oder mit übrigen Erfolgen überholen.
about-option-go-on = Das gewählte Manöver wird ausgeführt, mit allen Folgen des Hindernisses dieser Runde.
about-option-cancel = In dieser Runde entfällt das Manöver und damit das Risiko, dass es misslingt. Die Gegenseite kann ihres trotzdem ausführen.
about-option-shove = Ein Wurf auf Kraftakt, um an dem alten Mann vorbeizukommen. Misslingt er, scheitert auch das Manöver dieser Runde.
about-option-give-alms = Das kostet 1 vom eigenen Geld. Der alte Mann lässt ohne Wurf los, und das Manöver geht weiter.
about-option-ram = Ein Angriff mit dem Fahrzeug, gewürfelt mit Beweglichkeit. Der Grundschaden ist sein halber Rumpf, und das Ziel kann nicht blocken.
about-option-unarmed = Ein Angriff mit bloßen Händen, gewürfelt mit Nahkampf. Ein Treffer macht 1 Schaden und je weiterem Erfolg 1 mehr.
about-option-escape = Die Beute entkommt ungesehen, und die Verfolgungsjagd endet.
about-option-overtake = Statt anzugreifen, wird die Beute überholt. Die Seiten tauschen die Rollen, und die übrigen Erfolge werden zum Vorsprung.
about-option-sneak-attack = Statt zu entkommen, greift die Beute die ahnungslosen Verfolger aus dieser Distanz an. Von dort geht die Verfolgungsjagd weiter.

## Manöver einer Verfolgungsjagd

about-maneuver-flee = Die Beute würfelt Beweglichkeit, und jeder Erfolg vergrößert den Abstand um eine Distanzstufe. Liegt er nach den Manövern beider Seiten über Extrem, entkommt sie.
about-maneuver-pursue = Die Verfolger würfeln Beweglichkeit, und jeder Erfolg verringert den Abstand um eine Distanzstufe. In Nahdistanz dürfen sie angreifen oder mit übrigen Erfolgen überholen.
about-maneuver-hide = Die Beute würfelt Heimlichkeit gegen die Wahrnehmung der Verfolger, auf mittlere Distanz mit -2 Würfeln, auf extreme mit +2. Bei einem Erfolg entkommt sie oder greift aus dem Hinterhalt an. Näher als auf mittlere Distanz geht das nicht.
about-maneuver-block = Die Beute würfelt Kraftakt, am Steuer Beweglichkeit, um den Weg zu versperren. Ein Erfolg bringt eine Distanzstufe. Die Verfolger müssen dann einen ebensolchen Wurf bestehen, um ihr Manöver auszuführen.
about-maneuver-cut-off = Die Verfolger würfeln vergleichend Beweglichkeit, ab weiter Distanz mit -2 Würfeln. Ein Erfolg bringt sie in Nahdistanz. Ein Fehlschlag wirft sie auf extreme Distanz zurück, und waren sie dort schon, entkommt die Beute.
about-maneuver-stand-and-shoot = Die Seite hält an und gewinnt in dieser Runde keinen Boden. Alle, deren Fernkampfwaffe weit genug reicht, dürfen einmal angreifen.
about-maneuver-other = Die Seite würfelt kein Manöver und gewinnt keinen Boden. Sie darf gewöhnliche Aktionen ausführen, und die Spielleitung sagt, was daraus wird.

## Reisen

about-option-march-and-watch = Der Charakter marschiert und hält in derselben Schicht Wache. Er würfelt Wahrnehmung, um andere zuerst zu sehen. Nur ein Charakter kann Wache halten.
about-option-stop = Die Gruppe bleibt in diesem Feld und reist in dieser Schicht nicht weiter.
about-option-wait = Die Gruppe bleibt zusammen. Auf Langsame zu warten kostet ein Feld. Kommt jemand gar nicht mit, reist in dieser Schicht niemand.
about-option-leave-behind = Die Gruppe zieht weiter. Wer zurückbleibt, gehört nicht mehr zur Reise, bis die Spielleitung den Charakter wieder aufnimmt.
about-option-pulled-out = Der Charakter ist nicht mehr unter Wasser und bleibt bei der Gruppe.
about-option-swept-away = Der Charakter verlässt die Reise und ist weiter unter Wasser. Er kann ertrinken, wenn die Spielleitung diesen Zustand nicht beendet.
about-option-show = Die Gruppe tritt den anderen offen gegenüber. Das kostet nichts, und die Begegnung wird am Tisch ausgespielt.
about-option-back-off = Die Gruppe vermeidet die Begegnung. Der Umweg kostet ein Feld abseits der Straße.
about-option-ambush = Die Gruppe versteckt sich, um zuerst anzugreifen. Der Server würfelt noch nichts; die Spielleitung beginnt den Kampf als Hinterhalt.
about-option-go-hungry = Der Charakter isst nichts und riskiert keine Krankheit. Bis zur nächsten Mahlzeit gilt er als verhungernd und heilt keinen Schaden von selbst.
about-option-eat-plants = Eine Ration roher Pflanzen zählt als Mahlzeit. Der Charakter würfelt Ausdauer gegen eine Krankheit mit 3 Würfeln und wird bei einem Fehlschlag krank.
about-option-eat-meat = Eine Ration rohes Fleisch zählt als Mahlzeit. Der Charakter würfelt Ausdauer gegen eine Krankheit mit 6 Würfeln und wird bei einem Fehlschlag krank.
about-option-nothing = Kein Gegenstand geht verloren oder kaputt.

## Die Aufgaben einer Schicht

about-task-march = Zu Fuß oder im Sattel geht es 2 Felder weit über Straßen und offenes Land, sonst 1 Feld. Zu Fuß verlangen starker Regen und die dritte oder vierte Schicht des Tages einen Wurf auf Ausdauer. Eine dritte Schicht im Sattel verlangt Beweglichkeit, sonst lahmt das Reittier.
about-task-drive = Das Fahrzeug legt so viele Felder zurück, wie sein Tempo beträgt, in schwerem Gelände und nachts abseits der Straße weniger. Wer fährt, würfelt Beweglichkeit, und ein Fehlschlag führt zu einer Panne. Mitfahrende können Wache halten, rasten oder schlafen.
about-task-keep-watch = Bei einer Begegnung würfelt die Wache Wahrnehmung. Bei einem Erfolg kann die Gruppe sich zeigen, zurückweichen oder einen Hinterhalt legen. Nur ein Charakter hält Wache, und er darf dabei marschieren.
about-task-forage = Ein Wurf auf Überleben, abhängig vom Gelände. Jeder Erfolg bringt eine Ration roher Pflanzen. Jede Schicht solcher Arbeit, die kürzlich in diesem Feld stattfand, gibt -1 Würfel.
about-task-find-water = Ein Wurf auf Überleben, abhängig vom Gelände. Jeder Erfolg bringt eine Ration Wasser. Jede Schicht solcher Arbeit, die kürzlich in diesem Feld stattfand, gibt -1 Würfel.
about-task-hunt = Mit einer Fernkampfwaffe wird Überleben für die Fährte gewürfelt, Wahrnehmung für die Pirsch und dann ein Schuss. Ein erlegtes Tier bringt rohes Fleisch, ein größeres mehr. Jede Schicht solcher Arbeit, die kürzlich in diesem Feld stattfand, gibt -1 Würfel.
about-task-trap = Überleben wird einmal für die Fährte gewürfelt und einmal für die Schlinge. Nur Kaninchen und Füchse lassen sich fangen, für 1 bis 3 Rationen rohes Fleisch. Jede Schicht solcher Arbeit, die kürzlich in diesem Feld stattfand, gibt -1 Würfel.
about-task-fish = Mit Angelzeug wird an oder neben einem Fluss oder Gewässer Überleben gewürfelt. Jeder Erfolg bringt eine Ration rohen Fisch. Jede Schicht solcher Arbeit, die kürzlich in diesem Feld stattfand, gibt -1 Würfel.
about-task-make-camp = Es entsteht ein Lager mit Feuer, in dem die Gruppe schlafen, sich wärmen und kochen kann. Gewürfelt wird Überleben. Bei einem Fehlschlag steht das Lager trotzdem, aber die Spielleitung erhält ein geheimes Missgeschick für später.
about-task-make-cold-camp = Es entsteht ein Lager zum Schlafen, ohne Feuer zum Kochen. Schlafende würfeln Ausdauer gegen die Kälte, außer in einer Unterkunft oder in warmem Klima. Misslingt der Wurf auf Überleben für das Lager, erhält die Spielleitung ein geheimes Missgeschick für später.
about-task-cook = Am Feuer oder in einer Unterkunft werden bis zu 12 rohe Rationen zu Mahlzeiten, Fleisch zuerst. Gewürfelt wird Überleben. Bei einem Fehlschlag kann das Essen krank machen.
about-task-rest = Der Charakter arbeitet in dieser Schicht nicht. Erklärt die Spielleitung den Ort für sicher und stört nichts, enden Stress und Panik, sofern kein Zustand das verhindert. Als Schlaf zählt das nicht.
about-task-sleep = Wer einmal am Tag schläft, wird nicht übermüdet; an einem sicheren Ort endet dabei auch aller Stress. Ohne Lager oder Unterkunft braucht es einen Wurf auf Überleben. Ohne Feuer oder Unterkunft wird außerdem gegen die Kälte gewürfelt, außer in warmem Klima.
about-task-explore = Der Charakter sieht sich eine Schicht lang in diesem Feld um. Der Server würfelt nichts, und die Spielleitung sagt, was es zu finden gibt.
about-task-gather = Der Charakter sammelt eine Schicht lang Holz oder Korn als Brennstoff. Der Server würfelt nichts, und die Spielleitung sagt, wie viel es ergibt.
about-task-repair = Ein Wurf auf Handwerk behebt den dringendsten Schaden eines Fahrzeugs oder bringt je Erfolg 1 Rumpf zurück. Um den Weg zu räumen oder ein festgefahrenes Fahrzeug zu befreien, wird stattdessen Kraftakt gewürfelt.

## Gegenstände

about-item-backpack = Solange er getragen wird, ist die Traglast verdoppelt, und Würfe auf Beweglichkeit verlieren 2 Würfel.
about-item-fishing = Damit kann man auf einer Reise angeln.
about-item-tent = Ein Zelt, das ein Missgeschick im Lager zerstören kann.

## Manöver im Nahkampf

close-combat-disarm = Entwaffnen
close-combat-trip = Zu Fall bringen
close-combat-shove = Stoßen
close-combat-grapple = Festhalten
close-combat-diving-blow = Sturmschlag
close-combat-coup-de-grace = Gnadenstoß
about-close-combat-disarm = Bei einem Treffer nimmst du dem Ziel ab, was es hält, und machst keinen Schaden.
about-close-combat-trip = Bei einem Treffer geht das Ziel zu Boden und nimmt keinen Schaden.
about-close-combat-shove = Bei einem Treffer wird das Ziel auf kurze Distanz gestoßen und nimmt keinen Schaden.
about-close-combat-grapple = Bei einem Treffer geht ihr beide zu Boden. Das Ziel verliert seine Waffe und kann nur versuchen, sich loszureißen.
about-close-combat-break-free = Eine langsame Aktion und ein vergleichender Wurf auf Nahkampf, um dem Griff des Ziels zu entkommen.
about-close-combat-release = Lässt los, wen du festhältst; das kostet keine Aktion.
about-close-combat-diving-blow = Ein waffenloser Schlag aus vollem Lauf, der auch Schaden macht.
about-close-combat-coup-de-grace = Tötet jemanden, der gebrochen ist, wenn dir ein Wurf auf Empathie misslingt. Du bekommst in jedem Fall 1 Stress.
