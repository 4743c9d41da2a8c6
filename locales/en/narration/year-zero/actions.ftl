### What a character can do, and what it costs.

# $slow is how many of the actions that are left may be slow.
can-actions-left =
    { $left ->
        [0] No action left
        [one] 1 action left: { $slow ->
            [0] a fast one
           *[other] slow or fast
        }
       *[other] { $left } actions left: { $slow ->
            [0] only fast ones
           *[other] { $slow } may be slow
        }
    }
can-chase = Choose a maneuver
can-cost =
    { $cost ->
        [0] free
        [1] fast action
       *[2] slow action
    }

can-alight = Get out or off
can-back-off = Back off
can-board = Get in or on
can-break-door = Break a door
can-break-free = Break free
can-calm = Calm someone
can-climb = Climb
can-close-in = Close in
can-cover = Take cover
can-descend = Descend
can-end-overwatch = End overwatch
can-exchange = Swap initiative
can-extinguish = Put out a fire
can-hunker = Drop prone
can-leave-cover = Leave cover
can-maneuver = Unarmed maneuver
can-move = Move
can-overwatch = Overwatch
can-overwatch-direction = straight ahead
can-ram = Ram
can-react = Fire from overwatch
can-release = Let go
can-repair = Repair
can-sneak = Sneak up
can-start-engine = Start engine
can-take-the-wheel = Take the wheel
can-task = Pick a task
