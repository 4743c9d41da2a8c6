## Verfolgungsjagden

range-engaged = Nahdistanz
range-short = Kurz
range-medium = Mittel
range-long = Weit
range-extreme = Extrem
range-beyond = mehr als Extrem
maneuver-flee = Fliehen
maneuver-pursue = Verfolgen
maneuver-hide = Verstecken
maneuver-block = Blockieren
maneuver-cut-off = Weg abschneiden
maneuver-stand-and-shoot = Anhalten und schießen
maneuver-other = Etwas anderes
option-flee = Fliehen
option-pursue = Verfolgen
option-go-on = Durchziehen
option-cancel = Abbrechen
option-shove = Wegstoßen
option-give-alms = Eine Münze geben
option-ram = Rammen
option-unarmed = Unbewaffnet
option-escape = Entkommen
option-overtake = Überholen
option-sneak-attack = Aus dem Hinterhalt: { $range }
reason-open-ground = freie Bahn
reason-on-the-move = in voller Fahrt
roll-obstacle = das Hindernis
roll-collision = der Zusammenstoß
roll-thugs = wie viele Schläger
rule-in-chase = die laufende Verfolgungsjagd
rule-not-chosen = ein noch nicht gewähltes Manöver
ask-maneuver = Welches Manöver wählt { $who }? Es bleibt bis zum Aufdecken geheim.
ask-cancel = Zieht { $who } das durch: { $label }?
ask-old-man = Ein alter Mann klammert sich an { $who }. Was nun?
ask-shot = Wen greift { $who } an?
ask-hidden = { $who } ist außer Sicht. Entkommen oder zuschlagen?
ask-catch = { $who } hat aufgeholt. Angreifen?
chase-started = Eine Verfolgungsjagd beginnt. Vorn: { $prey }. Dahinter: { $pursuers }.
chase-round = Runde { $round } der Verfolgungsjagd. Distanz: { $label }.
maneuver-chosen = { $who } legt ein Manöver verdeckt ab.
obstacle = { $text }
maneuver-revealed = { $who } deckt auf: { $label }.
maneuver-cancelled = { $who } führt in dieser Runde kein Manöver aus.
maneuver-thwarted = Das Manöver von { $who } scheitert schon im Ansatz.
range-changed = Die Distanz ist jetzt: { $label }.
thugs-appear = { $count ->
    [one] 1 Schläger versperrt
   *[other] { $count } Schläger versperren
    } den Weg.
thug-attacks = Ein Schläger geht auf { $who } los. Die Spielleitung spielt den Angriff aus.
drew-fire = Die Polizei erwidert das Feuer von { $who }. Die Spielleitung spielt den Angriff aus.
bystander-hit = { $who } verfehlt das Ziel und trifft Unbeteiligte.
collateral-damage = { $who } rast in Unbeteiligte.
overtook = { $who } überholt und wird nun selbst gejagt.
chase-ended = { $outcome ->
    [escaped] Die Beute entkommt.
    [caught] Die Beute kommt nicht mehr weiter.
   *[other] Die Verfolgungsjagd ist vorbei.
    }

## Hindernisse

obstacle-none = Kein Hindernis
effect-none = Der Weg ist frei.
obstacle-dead-end = Sackgasse
obstacle-food-stall = Imbissstand
obstacle-cart = Karren
obstacle-crowd = Menschenmenge
obstacle-monks = Mönche
obstacle-guards = Wachen
obstacle-old-man = Alter Mann
obstacle-garbage = Unrat
obstacle-open-space = Freier Platz
obstacle-thugs = Schläger
obstacle-downpour = Wolkenbruch
obstacle-traffic = Ein Wagen schert ein
obstacle-red-lights = Rote Ampel
obstacle-patrol-car = Streifenwagen
obstacle-freeway = Autobahn
obstacle-roadwork = Baustelle
obstacle-cyclists = Radfahrer
obstacle-truck = Lastzug
obstacle-alleyway = Enge Gasse
