### The names of the kinds of prompt and of their answers, for standing orders.

option-best = Einsetzen, was am meisten abhält
orders-for-quirk = Eine neue Eigenart oder einen Tick wählen
orders-for-reaction = Auf einen Angriff reagieren
orders-for-protection = Schutz gegen Treffer einsetzen
orders-for-duel = Eine Forderung zum magischen Duell
orders-for-side-effect = Ob ein Zauber mit Nebenwirkung trotzdem wirkt
orders-for-store = Ob ein Magiespeicher nah an missglückter Magie ist
orders-for-blast = Wen ein explodierender Magiespeicher trifft
orders-for-grace = Wie viel Gunst ein Ritus kostet
