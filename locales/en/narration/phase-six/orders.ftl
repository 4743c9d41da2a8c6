### The names of the kinds of prompt and of their answers, for standing orders.

option-best = Spend what stops the most
orders-for-quirk = Choosing a new quirk or tick
orders-for-reaction = Reacting to an attack
orders-for-protection = Spending protection against hits
orders-for-duel = A challenge to a magical duel
orders-for-side-effect = Whether a spell with a side effect still works
orders-for-store = Whether an arcana store is near failed magic
orders-for-blast = Whom an exploding arcana store reaches
orders-for-grace = How much grace a rite costs
