## Gefahren

condition-burning = Brennend
condition-mortal-burns = Tödliche Brandwunden
condition-swimming = Schwimmend
condition-underwater = Unter Wasser
condition-drowning = Ertrinkend
condition-poisoned = Vergiftet
condition-paralysed = Gelähmt
condition-asleep = Schlafend
condition-cold = In der Kälte
condition-hypothermic = Unterkühlt
condition-hungry = Ohne Nahrung
condition-starving = Verhungernd
condition-dehydrated = Dehydriert
condition-sleepless = Ohne Schlaf
condition-sleep-deprived = Übermüdet
condition-lice = Läuse
roll-fire = das Feuer
roll-explosion = die Explosion
roll-toxicity = die Giftstärke
reason-blanket = eine Decke
reason-care = Pflege
reason-protection = Schutz
reason-darkness = Dunkelheit
rule-too-dark = die Dunkelheit
hazard-rolled = Gegen { $who } würfelt { $label }: { $dice }. { $successes ->
    [0] Kein Erfolg
    [one] 1 Erfolg
   *[other] { $successes } Erfolge
    }.
    .headline = Gegen { $who } würfelt { $label }.
fell = { $who } stürzt { $metres } m tief.
jumped = { $who } springt { $metres } m in die Tiefe.
ran-in-the-dark = { $who } rennt blind durch die Dunkelheit.
found-nobody = { $who } findet im Dunkeln kein Ziel.
beat-the-flames = { $who } schlägt auf die Flammen an { $other } ein.
blast-missed = Die Explosion verschont { $who }.
poison-taken = { $who } kämpft gegen ein Gift der Stärke { $toxicity }.
infection-risked = { $who } droht eine Krankheit der Virulenz { $virulence }.
nursing = { $who } pflegt { $other } und würfelt von nun an gegen die Krankheit.
cold-bites = Die Kälte setzt { $who } zu.
found-no-rest = { $who } ist zu kalt oder zu müde, um zur Ruhe zu kommen.

## Fahrzeuge und Reittiere

trait-passengers = Mitfahrende
trait-maneuverability = Wendigkeit
trait-road-speed = Tempo auf der Straße
trait-off-road-speed = Tempo im Gelände
trait-fuel-consumption = Liter je Feld
track-hull = Rumpf
track-armour = Panzerung
track-fuel = Treibstoff
track-altitude = Flughöhe
condition-wrecked = Schrottreif
condition-destroyed = Zerstört
condition-engine-disabled = Motorschaden
condition-broken-axle = Achsbruch
condition-busted-gearbox = Getriebeschaden
condition-blown-tire = Reifenpanne
condition-bogged-down = Festgefahren
condition-dirty-fuel = Verschmutzter Treibstoff
condition-windshield-shattered = Frontscheibe zersplittert
condition-wheel-blown = Rad zerschossen
condition-lame = Lahm
condition-skidding = Schleudernd
component-ricochet = ein Querschläger trifft jemand anderen
component-skid = es gerät ins Schleudern
component-windshield-shattered = die Frontscheibe zersplittert
component-driver-hit = wer am Steuer sitzt, wird getroffen
component-passenger-hit = jemand, der mitfährt, wird getroffen
component-wheel-blown = ein Rad wird zerfetzt
component-severe-spin = es dreht sich um die eigene Achse
component-fuel-fire = der Treibstoff fängt Feuer
component-weapon-disabled = eine Waffe fällt aus
component-massive-crash = es gerät außer Kontrolle
component-engine-disabled = der Motor fällt aus
component-explosion = es fliegt in die Luft
roll-component = Bauteilschaden
roll-victim = wen es trifft
roll-weapon = welche Waffe
roll-crash = der Aufprall
reason-target-mounted = Ziel im Sattel
reason-from-the-saddle = aus dem Sattel
rule-no-room = die Zahl der Plätze
rule-immobile = ein Fahrzeug oder Reittier, das nicht vom Fleck kommt
rule-no-fuel = ein leerer Tank
rule-engine-off = ein stehender Motor
boarded = { $who } steigt ein: { $other }.
took-the-wheel = { $who } übernimmt das Steuer: { $other }.
mounted = { $who } sitzt auf: { $other }.
alighted = { $who } steigt aus: { $other }.
dismounted = { $who } sitzt ab: { $other }.
engine-started = { $who } lässt den Motor an: { $other }.
covered-zones = { $who } legt { $zones ->
    [one] 1 Zone
   *[other] { $zones } Zonen
    } zurück.
flew = { $who } ist { $altitude ->
    [0] am Boden
    [one] 1 Zone hoch
   *[other] { $altitude } Zonen hoch
    }.
armour-worn = Die Panzerung von { $who } sinkt um { $steps }.
component-hit = { $who } ist schwer getroffen: { $result }.
crashed = { $who } verunglückt.
repair-failed = Die Arbeit an { $who } bleibt ohne Erfolg.
hull-repaired = An { $who } wird { $points } Schaden repariert.
armour-repaired = Die Panzerung von { $who } ist wieder heil.
poison-works = Das Gift wirkt in { $who }.
