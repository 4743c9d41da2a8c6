## Die Karte

terrain-open = offenes Land
terrain-woods = Wald
terrain-hills = Hügel
terrain-mountains = Gebirge
terrain-lake = Gewässer
terrain-swamp = Sumpf
terrain-ruins = Ruinen
terrain-road = Straße
terrain-river = Fluss
terrain-ford = Furt
terrain-shelter = Unterkunft
direction-east = Osten
direction-south-east = Südosten
direction-south-west = Südwesten
direction-west = Westen
direction-north-west = Nordwesten
direction-north-east = Nordosten
travel-map-set = Die Reisekarte hat { $width } mal { $height } Felder.
hex-entered = Die Gruppe ist bei { $x }, { $y }: { $place }.
hex-notes = Deine Notizen zu diesem Feld: { $notes }

## Schichten

time-morning = Morgen
time-day = Tag
time-evening = Abend
time-night = Nacht
weather-fair = heiter
weather-cloudy = bewölkt
weather-heavy-rain = starker Regen
task-march = Marschieren
task-drive = Fahren
task-keep-watch = Wache halten
task-forage = Nahrung sammeln
task-find-water = Wasser suchen
task-hunt = Jagen
task-trap = Fallen stellen
task-fish = Angeln
task-make-camp = Lager aufschlagen
task-make-cold-camp = Lager ohne Feuer
task-cook = Kochen
task-rest = Rasten
task-sleep = Schlafen
task-explore = Erkunden
task-gather = Brennstoff sammeln
task-repair = Reparieren
option-march-and-watch = Marschieren und Wache halten
roll-weather = das Wetter
ask-task = Was tut { $who } in dieser Schicht?
journey-started = Eine Reise beginnt.
journey-updated = { $seat } ändert den Stand der Reise.
journey-ended = Die Reise ist zu Ende.
shift-began = Tag { $day }, { $when }. Wetter: { $sky }.
task-picked = { $who } übernimmt in dieser Schicht: { $tasks }.
task-dropped = { $who } hat noch keine Aufgabe.
explored = { $who } erkundet die Gegend. Die Spielleitung sagt, was es zu finden gibt.
gathered = { $who } sammelt Holz oder Korn. Die Spielleitung sagt, wie viel Treibstoff das ergibt.

## Unterwegs

option-stop = Hier anhalten
option-wait = Warten
option-leave-behind = Ohne sie weiterziehen
option-pulled-out = Die Rettung gelingt
option-swept-away = Die Strömung ist stärker
option-show = Sich zeigen
option-back-off = Zurückweichen und umgehen
option-ambush = Einen Hinterhalt legen
reason-fourth-shift = vierte Schicht
reason-heavy-rain = starker Regen
reason-engine-noise = Motorenlärm
roll-astray = links oder rechts
roll-mishap = eine Panne
ask-direction = Wohin führt { $who } die Gruppe?
ask-stragglers = Es bleibt oder fällt zurück: { $names }. Wartet { $who }?
ask-rescue = { $who } geht im Fluss unter. Was geschieht?
ask-sighting = { $who } hat sie zuerst gesehen. Was tut die Gruppe?
course-set = { $seat } setzt den Kurs auf { $x }, { $y }.
course-dropped = { $seat } lässt den Kurs offen.
forced-march = { $who } setzt zum Gewaltmarsch an.
marched-in-rain = { $who } marschiert durch den Regen.
rode-hard = { $who } reitet eine dritte Schicht.
slowed-by-rain = Der Regen hält { $who } auf.
cannot-go-on = { $who } kann nicht mehr weiter.
left-behind = { $who } bleibt zurück.
waited = Die Gruppe wartet auf die Nachzügler.
swam = { $who } durchschwimmt den Fluss.
lost-in-the-night = Die Gruppe findet in der Nacht den Weg nicht.
way-barred = Der Weg voraus ist versperrt.
between-hexes = Am Ende der Schicht liegen { $percent } % des Wegs zum nächsten Feld hinter der Gruppe.
went-astray = Die Gruppe kommt nach { $side ->
    [left] links
   *[other] rechts
    } vom Weg ab.
turned-back = Dort geht es nicht weiter, und die Gruppe kehrt um.
refuelled = { $who } wird mit { $litres } l betankt.
out-of-fuel = { $who } hat zu wenig Treibstoff für die Weiterfahrt.
mishap = Eine Panne für { $who }: { $text }
stopped-for-the-shift = In dieser Schicht kommt die Gruppe nicht weiter.
repairing = { $who } arbeitet an { $other }.
road-cleared = Der Weg ist wieder frei.
encounter = Voraus ist jemand. Distanz: { $label }.
no-lookout = Niemand hält Wache, und so sind sie da, ehe die Gruppe es merkt.
spotted-them = { $who } sieht sie, bevor sie die Gruppe sehen.
spotted-first = Sie sehen die Gruppe, bevor { $who } sie sieht.
party-reacted = Die Gruppe { $option ->
    [back-off] weicht zurück und nimmt einen Umweg
    [ambush] legt einen Hinterhalt
   *[other] zeigt sich
    }.

## Nahrung

animal-grouse = ein Waldhuhn
animal-rabbit = ein Kaninchen
animal-fox = ein Fuchs
animal-deer = ein Reh
animal-boar = ein Wildschwein
animal-moose = ein Elch
option-go-hungry = Hungern
option-eat-plants = Rohe Pflanzen essen
option-eat-meat = Rohes Fleisch essen
reason-picked-over = abgesucht
roll-prey = welches Tier
roll-yield = seine Rationen
ask-quarry = Welchem Tier stellt { $who } nach?
ask-meal = Es gibt nur noch Rohes. Was tut { $who }?
food-found = { $who } bringt { $rations ->
    [one] 1 Ration
   *[other] { $rations } Rationen
    } { $food ->
    [plants] Pflanzen
    [water] Wasser
    [fish] Fisch
   *[other] Fleisch
    } ein.
nothing-found = { $who } kommt mit leeren Händen zurück.
prey-tracked = { $who } findet eine Fährte: { $label }.
nothing-to-snare = { $who } hat nichts aufgespürt, was eine Schlinge halten würde.
prey-escaped = Das Tier entkommt { $who }.
ran-over = { $who } hat etwas angefahren: { $label }.
no-fire-to-cook = { $who } hat weder Feuer noch Küche zum Kochen.
cooked = { $who } kocht { $rations ->
    [one] 1 Ration
   *[other] { $rations } Rationen
    }.
ate = { $who } isst.

## Das Lager

option-nothing = Nichts
roll-camp-mishap = das Missgeschick im Lager
roll-mosquitoes = der Mückenschwarm
ask-lost-gear = Was verliert { $who }?
ask-broken-gear = Was zerbricht bei { $who }?
camp-made = { $who } schlägt ein Lager auf{ $fire ->
    [0] , ohne Feuer
   *[other] , mit Feuer
    }.
camp-sheltered = Es ist ein guter, geschützter Platz.
mishap-hidden = Ein Missgeschick wartet darauf, dass du es auslöst: { $text }
mishap-sprung = { $text }
rest-interrupted = Niemand kommt zu Ruhe oder Schlaf.
bare-ground = { $who } sucht einen Schlafplatz auf dem nackten Boden.
slept = { $who } schläft.
lay-awake = { $who } liegt wach.
gear-lost = { $who } verliert: { $item }.
went-hungry = { $who } bleibt ohne Mahlzeit.
rule-left-behind = der Ort, an dem ein Fahrzeug oder Reittier zurückblieb
