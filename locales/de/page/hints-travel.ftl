### Hinweise zu Fahrzeugen, Verfolgungsjagden und Reisen in Year Zero.

## Fahrzeuge und Reittiere

hint-character-add-vehicle = Bringt ein Fahrzeug oder Reittier ins Spiel, aus einem Paket oder selbst gemacht.
hint-AddVehicle-vehicle = Kreuze es an, um die Werte aus dem Paket zu ändern oder ein eigenes zu schreiben.
hint-AddVehicle-npc = Es gehört der Gegenseite, deshalb ist sein Bogen geheim.
hint-AddVehicle-hidden = Nur die Spielleitung weiß, dass es da ist.
hint-Vehicle-passengers = So viele haben außer der Person am Steuer Platz.
hint-Vehicle-maneuverability = Zusätzliche Würfel beim Fahren, mit Minus weniger.
hint-Vehicle-hull = Nach so viel Schaden ist es schrottreif.
hint-Vehicle-armour = Mit so vielen Würfeln hält es Schaden ab.
hint-Vehicle-roadSpeed = So viele Felder Straße schafft es in einer Schicht von sechs Stunden.
hint-Vehicle-offRoadSpeed = So viele Felder schafft es je Schicht abseits der Straße; mit 0 kann es sie nicht verlassen.
hint-Vehicle-way = Worauf es sich bewegt; ohne Angabe zu Land.
hint-Vehicle-open = Wie ein Motorrad: schnell bestiegen, aber ohne Deckung.
hint-Vehicle-fuelCapacity = Liter im vollen Tank; lass es leer, um Treibstoff nicht zu zählen.
hint-Vehicle-fuelConsumption = Der Verbrauch für ein Feld Straße.
hint-Vehicle-weapons = Fest eingebaute Waffen, die alle an Bord abfeuern können.
hint-Vehicle-animal = Macht es zum Reittier, das weder Rumpf noch Panzerung noch Tempo braucht.
hint-Animal-strength = Das ist zugleich seine Gesundheit.
hint-Animal-agility = Wer reitet, würfelt damit statt mit dem eigenen.

hint-combat-board = In ein Fahrzeug steigen, aufsitzen oder das Steuer übernehmen.
hint-Board-drives = Ob du Steuer oder Zügel nimmst; ohne Angabe ja, wenn sie noch frei sind.
hint-combat-alight = Aus einem Fahrzeug steigen oder vom Reittier absitzen.
hint-combat-start-engine = Startet dein Fahrzeug; das ist nur im Kampf nötig, als schnelle Aktion.

## Verfolgungsjagden

hint-chase-start = Beginnt eine Verfolgungsjagd, in der jede Seite pro Runde verdeckt ein Manöver wählt.
hint-StartChase-prey = Wer flieht; alle im selben Fahrzeug oder auf demselben Reittier kommen mit.
hint-StartChase-range = Der Vorsprung der Beute, höchstens Weit; ohne Angabe wie auf der Karte, sonst Mittel.
hint-StartChase-openGround = Es ist Platz zum Fahren, also hat ein Fahrzeug gegen Laufende 2 Würfel mehr.

hint-chase-choose = Legt das Manöver deiner Seite verdeckt; bis zum Aufdecken kannst du es ändern.
hint-ChooseManeuver-character = Wer deine Seite anführt: wer am langsamsten läuft, reitet oder fährt.
hint-ChooseManeuver-maneuver = Die Beute kann fliehen, sich verstecken oder blockieren, Verfolger können verfolgen oder den Weg abschneiden; schießen können beide.

hint-chase-reveal = Deckt das Hindernis und beide Manöver auf und spielt die Runde.
hint-RevealManeuvers-round = Ohne Angabe die laufende Runde.
hint-RevealManeuvers-obstacle = Ohne Angabe wird es ausgewürfelt; für ein eigenes wähle „{ name-none }“ und trage unten Würfel ein.
hint-RevealManeuvers-preyDice = Zusätzliche Würfel für ihr Manöver, mit Minus weniger.
hint-RevealManeuvers-pursuerDice = Zusätzliche Würfel für ihr Manöver, mit Minus weniger.

hint-chase-end = Beendet die Verfolgungsjagd oder macht einen Kampf daraus.
hint-EndChase-fight = Zieht Initiativekarten für alle, die dabei waren.

## Die Reisekarte

hint-journey-set-map = Legt die Karte aus Sechseckfeldern für Reisen an oder ändert ihre Größe.
hint-SetTravelMap-width = Felder von West nach Ost.
hint-SetTravelMap-height = Felder von Nord nach Süd.
hint-SetTravelMap-terrain = Damit beginnen neue Felder; ohne Angabe offenes Land.

hint-journey-paint = Gibt Feldern der Reisekarte Gelände, Straßen, Flüsse und Namen.
hint-Hex-terrain = Lass es leer, damit es bleibt, wie es ist.
hint-Hex-road = Verbindet sich mit Straßen in den Nachbarfeldern und führt über jedes Wasser.
hint-Hex-river = Hinüber geht es nur über eine Furt, eine Straße oder schwimmend.
hint-Hex-ford = Eine Furt oder Brücke über den Fluss.
hint-Hex-shelter = Ein Haus mit Betten und Küche, das ein Lager erspart.
hint-Hex-name = Die Spielenden sehen ihn, sobald das Feld entdeckt ist.
hint-Hex-notes = Nur du siehst sie, und du wirst daran erinnert, wenn die Gruppe ankommt.
hint-Hex-discovered = Ob die Spielenden es auf ihrer Karte haben; ohne Angabe bleibt es dabei.

## Reisen

hint-journey-start = Setzt die Gruppe auf die Reisekarte; gereist wird in Schichten von sechs Stunden.
hint-journey-update = Ändert, wer mitreist, den Ort, das Wetter oder die Vorräte.
hint-JourneySetup-characters = Wer mitreist; eine neue Reise ohne Auswahl nimmt alle anwesenden Spielercharaktere mit.
hint-JourneySetup-at = Das Feld, in dem die Gruppe steht.
hint-JourneySetup-timeOfDay = Die Schicht, die jetzt beginnt; eine Reise startet meist am Morgen.
hint-JourneySetup-weather = Starker Regen erschwert Marsch und Fahrt; nach jeder Schicht wird neu gewürfelt.
hint-JourneySetup-climate = Wenn es nicht warm ist, brauchen Schlafende ein Feuer; im Winter wachsen Pflanzen nicht nach.
hint-JourneySetup-provisions = Was sich die ganze Gruppe teilt.
hint-Provisions-rations = Fertig zum Essen; jede ernährt eine Person einen Tag lang.
hint-Provisions-rawPlants = Rationen, die ungekocht krank machen können.
hint-Provisions-rawMeat = Rationen von Fleisch und Fisch, die roh noch riskanter sind.
hint-Provisions-drinkingWater = Jede Ration reicht einer Person einen Tag lang.
hint-Provisions-fuel = Liter in Reserve, mit denen ein knapper Tank aufgefüllt wird.

hint-journey-plan = Legt fest, was jemand in der kommenden Schicht tut.
hint-PlanShift-tasks = Eine Aufgabe; nur Wache halten geht auch beim Marschieren.
hint-PlanShift-replace = Ändert eine Aufgabe, die schon gewählt war.

hint-journey-set-course = Legt fest, wohin die Gruppe zieht.
hint-SetCourse-waypoints = Die Felder, die der Reihe nach angesteuert werden; ohne sie wird die Gruppe in jedem Feld gefragt.
hint-SetCourse-swim = Durchschwimmt Flüsse ohne Furt; dafür würfeln alle Ausdauer.

hint-journey-play-shift = Spielt die nächsten sechs Stunden: Weg, Aufgaben, Schlaf, Mahlzeiten und Wetter.
hint-PlayShift-shift = Ohne Angabe die kommende Schicht.
hint-PlayShift-keepWeather = Das Wetter der nächsten Schicht wird nicht ausgewürfelt.
hint-PlayShift-interrupted = Etwas Dramatisches geschieht, und niemand kommt zu Ruhe oder Schlaf.
hint-PlayShift-safe = Rast oder Schlaf beendet hier allen Stress.

hint-journey-encounter = Lässt die Wache würfeln, ob sie Fremde sieht, bevor diese die Gruppe sehen.
hint-Encounter-motorised = Die Fremden haben ein Motorfahrzeug, dessen Lärm sie verrät.
hint-Encounter-delay = So viele Felder Weg verliert die Gruppe in der kommenden Schicht; meist 0.

hint-journey-spring-mishap = Lässt das geheime Missgeschick eines schlecht gebauten Lagers jetzt geschehen.
hint-journey-end = Beendet die Reise; die Karte bleibt, die Vorräte nicht.
