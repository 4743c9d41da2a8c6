### The labels of what a character can do, as `action.list` gives them. $name is an item, a spell or an ability.

can-ability-named = { $name }
can-act = Andere Aktion
can-aim = Zielen
can-attack = Angreifen
can-attack-named = Angreifen: { $name }
can-crawl = Robben
can-first-aid = Erste Hilfe
can-ready-named = { $name } bereitmachen
can-reload-named = { $name } nachladen
can-stand = Aufstehen
can-stow-named = { $name } wegstecken
can-use-named = { $name } benutzen
