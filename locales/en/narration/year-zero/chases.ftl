## Chases

range-engaged = Engaged
range-short = Short
range-medium = Medium
range-long = Long
range-extreme = Extreme
range-beyond = beyond Extreme
maneuver-flee = Flee
maneuver-pursue = Pursue
maneuver-hide = Hide
maneuver-block = Block
maneuver-cut-off = Cut Off
maneuver-stand-and-shoot = Stand and Shoot
maneuver-other = Something Else
option-flee = Flee
option-pursue = Pursue
option-go-on = Go through with it
option-cancel = Give it up
option-shove = Push him away
option-give-alms = Give him a coin
option-ram = Ram
option-unarmed = Unarmed
option-escape = Slip away
option-overtake = Overtake
option-sneak-attack = Sneak attack: { $range }
reason-open-ground = open ground
reason-on-the-move = on the move
roll-obstacle = the obstacle
roll-collision = the collision
roll-thugs = how many thugs
rule-in-chase = being in a chase
rule-not-chosen = a maneuver that is not chosen yet
ask-maneuver = Which maneuver does { $who } choose? It stays secret until the reveal.
ask-cancel = Does { $who } go through with it: { $label }?
ask-old-man = An old man clings to { $who }. What now?
ask-shot = Whom does { $who } attack?
ask-hidden = { $who } is out of sight. Slip away, or strike?
ask-catch = { $who } has caught up. Attack?
chase-started = A chase begins. Ahead: { $prey }. Behind: { $pursuers }.
chase-round = Round { $round } of the chase. Range: { $label }.
maneuver-chosen = { $who } lays a maneuver face down.
obstacle = { $text }
maneuver-revealed = { $who } reveals: { $label }.
maneuver-cancelled = { $who } makes no maneuver in this round.
maneuver-thwarted = The maneuver of { $who } fails before it has begun.
range-changed = The range is now: { $label }.
thugs-appear = { $count ->
    [one] 1 thug bars
   *[other] { $count } thugs bar
    } the way.
thug-attacks = A thug goes for { $who }. The GM plays the attack.
drew-fire = The police answer the fire of { $who }. The GM plays the attack.
bystander-hit = { $who } misses, and hits a bystander.
collateral-damage = { $who } ploughs into bystanders.
overtook = { $who } overtakes, and is now the prey.
chase-ended = { $outcome ->
    [escaped] The prey gets away.
    [caught] The prey can go no further.
   *[other] The chase is over.
    }

## Obstacles

obstacle-none = No obstacle
effect-none = the way is clear.
obstacle-dead-end = Dead end
effect-dead-end = the prey's Flee, Hide or Block fails.
obstacle-food-stall = Food stall
effect-food-stall = to flee, hide or block, the prey must first get through with Force.
obstacle-cart = Cart
effect-cart = Pursue, Flee and shots +2, Cut Off -2.
obstacle-crowd = Crowd
effect-crowd = Hide +2. The pursuer needs Observation, and a miss hits a bystander.
obstacle-monks = Monks
effect-monks = the prey needs Persuasion to get past, and then has Hide +2.
obstacle-guards = Guards
effect-guards = Pursue, Flee, Hide and shots -2. They attack whoever shoots.
obstacle-old-man = Old man
effect-old-man = the pursuer must pay him, or push him away with Force.
obstacle-garbage = Garbage
effect-garbage = Pursue and Flee -2, Block +2.
obstacle-open-space = Open space
effect-open-space = shots +2, Hide -2.
obstacle-thugs = Thugs
effect-thugs = the prey needs Persuasion, which sets them on the pursuer.
obstacle-downpour = Downpour
effect-downpour = Pursue and Flee -2, Hide +2.
obstacle-traffic = A car pulls in
effect-traffic = Block +2. Pursue and Flee -2, and a failure does D3 damage.
obstacle-red-lights = Red lights
effect-red-lights = Cut Off +2. Pursue, Flee and shots -2, and a failure harms bystanders.
obstacle-patrol-car = Patrol car
effect-patrol-car = Pursue, Flee, Hide and shots -2. The police fire on whoever shoots.
obstacle-freeway = Freeway
effect-freeway = Pursue, Flee and shots +2, Hide and Block -2.
obstacle-roadwork = Roadwork
effect-roadwork = Hide, Block and Cut Off +2. Shots -2. Pursue and Flee -2, and a failure does D3 damage.
obstacle-cyclists = Cyclists
effect-cyclists = Block +2. Pursue, Flee and shots -2, and a failure harms bystanders.
obstacle-truck = Truck
effect-truck = Cut Off +2. Pursue and Flee -2, and a failure does D6 damage.
obstacle-alleyway = Alleyway
effect-alleyway = a driver gives up their maneuver, or rolls not to wreck the vehicle.
