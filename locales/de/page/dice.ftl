### Dice, odds and the ways to roll.

dice-average = im Mittel { $mean }
dice-chance-to-panic = { $chance } Panik
dice-chance-to-succeed = { $chance } Erfolg
# $count is the number as it is shown, perhaps with a sign. $size is its absolute value.
dice-count =
    { $size ->
        [one] { $count } Würfel
       *[other] { $count } Würfel
    }
dice-critical = kritisch { $count }
dice-die-name = W{ $sides }
dice-enter = Eintragen
dice-expected-successes = ≈ { $mean } Erfolge
dice-faces-hint = Schick, was du hast: Fehlen noch Würfel, erfährst du, welche.
dice-faces-invalid = Gib die Augen als Zahlen ein, etwa 6 2 5.
dice-faces-label = Augen, in der Reihenfolge des Pools
dice-failure = Fehlschlag
dice-formula = Text oder Formel
dice-formula-example = Text, 2W6+1 oder /probe
dice-let-the-table-roll = Den Tisch würfeln lassen
dice-minimum = Mindestwurf { $count }
dice-my-own-dice = Eigene Würfel
dice-opposed =
    { $count ->
        [one] 1 Erfolg vor dem Gegenwurf
       *[other] { $count } Erfolge vor dem Gegenwurf
    }
dice-panic-after-option = Panik { $chance }
dice-roll-openly = Offen würfeln
dice-roll-your-dice = Wirf deine Würfel
dice-secret-notice = Geheime Würfel. { $who }.
dice-success = Erfolg
dice-successes =
    { $count ->
        [0] Kein Erfolg
        [one] 1 Erfolg
       *[other] { $count } Erfolge
    }
dice-visibility-blind = Verdeckt: nur die SL
dice-visibility-gm = Nur die SL und ich
dice-visibility-public = Alle sehen meine Würfel
dice-visibility-self = Nur ich
dice-who-sees-my-dice = Wer meine Würfel sieht
