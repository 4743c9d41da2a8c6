### The simulator and its forecast.

simulator-any = Beliebig
simulator-average-rounds = Im Mittel { $mean } Runden ({ $low }–{ $high })
simulator-dies-in-the-fight = Stirbt im Kampf
simulator-dread = Grauen
simulator-fights-by-their-rounds = Kämpfe nach ihren Runden
simulator-foes-at-the-table = Gegner am Tisch
simulator-footnote = { $runs } Durchläufe mit Startwert { $seed }. Die kleinen Zahlen sind 95-%-Intervalle.
simulator-goes-down = Fällt aus
simulator-hold-back = Die Gruppe strapaziert nicht und setzt keine Würfel ein
simulator-horror = Schrecken
simulator-horrors-in-their-order = Schrecken, der Reihe nach
simulator-introduction = Spielt es mit Kopien der Figuren viele Male durch. Der Tisch bleibt, wie er ist.
simulator-is-dying = Liegt im Sterben
simulator-its-time-ran-out = Die Zeit ist abgelaufen.
simulator-new-foes = Neue Gegner
simulator-panics = Gerät in Panik
simulator-playing-it-through = Wird durchgespielt …
simulator-runs = Durchläufe
simulator-seed = Startwert
simulator-someone-is-dying = Jemand liegt im Sterben
simulator-takes-fright = Erschrickt
simulator-the-foes = Die Gegner
simulator-the-foes-win = Die Gegner siegen
simulator-the-forecast = Die Prognose
simulator-the-party-wins = Die Gruppe siegt
simulator-undecided = Unentschieden
