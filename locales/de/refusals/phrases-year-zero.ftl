# Words that Year Zero's refusals take as values.

## What there can be too many of

phrase-yz-borders = Übergänge
phrase-yz-characters-on-a-side = Charaktere auf einer Seite einer Verfolgungsjagd
phrase-yz-factors = Umstände
phrase-yz-helpers = Helfer
phrase-yz-hexes-in-a-command = Felder in einem Befehl
phrase-yz-horrors-in-an-encounter = Schrecken in einer Begegnung
phrase-yz-specialties = Spezialisierungen
phrase-yz-tasks-in-a-command = Aufgaben in einem Befehl
phrase-yz-travellers = Reisende
phrase-yz-waypoints = Wegpunkte
phrase-yz-zones = Zonen

## What does not go with a field

phrase-yz-a-character = ein Charakter
phrase-yz-being-on-foot = zu Fuß sein
phrase-yz-no-archetype = kein Archetyp
phrase-yz-weapon-or-maneuver = eine Waffe oder ein Manöver
phrase-yz-zone-or-target = eine Zone oder ein Ziel

## Texts that are checked

phrase-yz-horror-name = der Name des Schreckens
phrase-yz-weapon-type = die Waffenart
phrase-yz-zone-name = der Name der Zone

## Between the items of a list

phrase-yz-and = und
phrase-yz-or = oder

## Creation and growth

phrase-yz-limit-attribute = { $key } beginnt bei 2 bis { $most }, nicht bei { $value }. Nur { $best } darf 5 sein
phrase-yz-limit-attribute-points = Die Attribute müssen zusammen { $points } ergeben, nicht { $spent }
phrase-yz-limit-extras = Ein neuer Charakter hat nur Attribute, Fertigkeiten und die Ausrüstung des Archetyps
phrase-yz-limit-gear = Triff bei der Ausrüstung des Archetyps genau zwei verschiedene Wahlen
phrase-yz-limit-skill = { $key } beginnt höchstens bei { $most }. Bei 3 dürfen nur diese beginnen: { $best }
phrase-yz-limit-skill-points = Die Fertigkeiten müssen zusammen { $points } ergeben, nicht { $spent }
phrase-yz-limit-specialty = Wähle eine dieser Spezialisierungen: { $keys }
phrase-yz-more-limits = { $count } weitere Grenzen sind nicht eingehalten.
phrase-yz-one-more-limit = Eine weitere Grenze ist nicht eingehalten.
phrase-yz-success-or-teacher = seit der letzten Steigerung einen Erfolg mit dieser Fertigkeit oder eine Lehrkraft, die darin besser ist
phrase-yz-teacher-with-specialty = eine Lehrkraft mit dieser Spezialisierung

## Fights and chases

phrase-yz-at-range = zu weit entfernt (Distanz: { $range })
phrase-yz-fast = schnelle
phrase-yz-out-of-sight = außer Sicht
phrase-yz-slow = langsame
phrase-yz-the-prey = der Beute
phrase-yz-the-pursuer = den Verfolgern

## What a task needs

phrase-yz-fishing-gear = Angelzeug
phrase-yz-ranged-weapon = eine Fernkampfwaffe
phrase-yz-raw-food = rohe Nahrung
phrase-yz-something-to-repair = ein beschädigtes Fahrzeug, in dem jemand sitzt, oder eine Straßensperre

## Who cannot go where

phrase-yz-off-the-road = abseits der Straße
phrase-yz-on-a-lake = auf einem Gewässer
phrase-yz-on-land = an Land
phrase-yz-past-the-roadblock = an der Straßensperre
phrase-yz-the-party = Die Gruppe
phrase-yz-through-a-river = an einem Fluss ohne Furt
phrase-yz-through-a-river-on-foot = ohne „{ name-swim }“ im Kurs an einem Fluss ohne Furt
