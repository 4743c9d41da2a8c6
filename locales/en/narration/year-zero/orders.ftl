### The names of the kinds of prompt and of their answers, for standing orders.

orders-for-specialty = Whether a specialty helps a roll
orders-for-attribute = Which attribute to roll where there is a choice
orders-for-witnesses = Whether friends see them die or take a lethal injury
orders-for-hardened = Rolling the panic die again
orders-for-block = Defending in close combat
orders-for-overwatch = Shooting first from overwatch
orders-for-guard = Taking a hit for someone else
orders-for-second-wind = Getting back up when broken
orders-for-autofire = Firing on after a hit
orders-for-ammo = Spending the successes of ammo dice
orders-for-card = Choosing an initiative card
orders-for-injury = Choosing between critical injuries
orders-for-drop = What is dropped in a panic
orders-for-maneuver = Chase: the maneuver
orders-for-cancel = Chase: going through with a maneuver
orders-for-shot = Chase: whom to attack
orders-for-catch = Chase: attacking after catching up
orders-for-hidden = Chase: slipping away, or the range of a sneak attack
orders-for-old-man = Chase: an old man in the way
orders-for-task = Journey: the task for a shift
orders-for-direction = Journey: which way to lead
orders-for-stragglers = Journey: waiting for those who fall behind
orders-for-sighting = Journey: seeing others first
orders-for-quarry = Journey: which animal to hunt
orders-for-meal = Journey: eating raw food
orders-for-lost-gear = Journey: what is lost
orders-for-broken-gear = Journey: what breaks
orders-for-rescue = Journey: going under in a river

## What the answers do that have no sentence of their own

about-orders-for-attribute = Where a roll may rest on this attribute or on another, it rests on this one.
about-orders-for-direction = With no course set, they lead the party into the next hex in this direction.
about-orders-for-hidden = Once hidden from the pursuers, they make a sneak attack from this range.
about-orders-for-quarry = They go after this animal if it is among those that they have tracked down.
