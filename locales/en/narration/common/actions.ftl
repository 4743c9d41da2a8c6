### The labels of what a character can do, as `action.list` gives them. $name is an item, a spell or an ability.

can-ability-named = { $name }
can-act = Other action
can-aim = Aim
can-attack = Attack
can-attack-named = Attack with { $name }
can-crawl = Crawl
can-first-aid = First aid
can-ready-named = Ready { $name }
can-reload-named = Reload { $name }
can-stand = Get up
can-stow-named = Put away { $name }
can-use-named = Use { $name }
