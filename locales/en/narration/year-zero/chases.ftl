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
obstacle-food-stall = Food stall
obstacle-cart = Cart
obstacle-crowd = Crowd
obstacle-monks = Monks
obstacle-guards = Guards
obstacle-old-man = Old man
obstacle-garbage = Garbage
obstacle-open-space = Open space
obstacle-thugs = Thugs
obstacle-downpour = Downpour
obstacle-traffic = A car pulls in
obstacle-red-lights = Red lights
obstacle-patrol-car = Patrol car
obstacle-freeway = Freeway
obstacle-roadwork = Roadwork
obstacle-cyclists = Cyclists
obstacle-truck = Truck
obstacle-alleyway = Alleyway
