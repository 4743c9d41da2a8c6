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
effect-dead-end = Fliehen, Verstecken und Blockieren der Beute scheitern.
obstacle-food-stall = Imbissstand
effect-food-stall = Zum Fliehen, Verstecken oder Blockieren muss die Beute erst mit Kraftakt hindurch.
obstacle-cart = Karren
effect-cart = Verfolgen, Fliehen und Schüsse +2, Weg abschneiden -2.
obstacle-crowd = Menschenmenge
effect-crowd = Verstecken +2. Wer verfolgt, braucht Wahrnehmung, und Fehlschüsse treffen Unbeteiligte.
obstacle-monks = Mönche
effect-monks = Die Beute kommt nur mit Überzeugen vorbei und hat dann Verstecken +2.
obstacle-guards = Wachen
effect-guards = Verfolgen, Fliehen, Verstecken und Schüsse -2. Wer schießt, wird angegriffen.
obstacle-old-man = Alter Mann
effect-old-man = Wer verfolgt, muss zahlen oder ihn mit Kraftakt wegstoßen.
obstacle-garbage = Unrat
effect-garbage = Verfolgen und Fliehen -2, Blockieren +2.
obstacle-open-space = Freier Platz
effect-open-space = Schüsse +2, Verstecken -2.
obstacle-thugs = Schläger
effect-thugs = Die Beute braucht Überzeugen und hetzt sie dann auf die Verfolger.
obstacle-downpour = Wolkenbruch
effect-downpour = Verfolgen und Fliehen -2, Verstecken +2.
obstacle-traffic = Ein Wagen schert ein
effect-traffic = Blockieren +2. Verfolgen und Fliehen -2, und ein Fehlschlag macht W3 Schaden.
obstacle-red-lights = Rote Ampel
effect-red-lights = Weg abschneiden +2. Verfolgen, Fliehen und Schüsse -2, und ein Fehlschlag trifft Unbeteiligte.
obstacle-patrol-car = Streifenwagen
effect-patrol-car = Verfolgen, Fliehen, Verstecken und Schüsse -2. Wer schießt, wird beschossen.
obstacle-freeway = Autobahn
effect-freeway = Verfolgen, Fliehen und Schüsse +2, Verstecken und Blockieren -2.
obstacle-roadwork = Baustelle
effect-roadwork = Verstecken, Blockieren und Weg abschneiden +2. Schüsse -2. Verfolgen und Fliehen -2, und ein Fehlschlag macht W3 Schaden.
obstacle-cyclists = Radfahrer
effect-cyclists = Blockieren +2. Verfolgen, Fliehen und Schüsse -2, und ein Fehlschlag trifft Unbeteiligte.
obstacle-truck = Lastzug
effect-truck = Weg abschneiden +2. Verfolgen und Fliehen -2, und ein Fehlschlag macht W6 Schaden.
obstacle-alleyway = Enge Gasse
effect-alleyway = Wer fährt, bricht das Manöver ab oder würfelt, um nicht zu verunglücken.
