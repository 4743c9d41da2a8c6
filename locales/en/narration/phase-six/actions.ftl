### What a character can do, and what it costs.

can-actions-left =
    { $left ->
        [0] No action left
        [one] 1 action left
       *[other] { $left } actions left
    }
can-cost =
    { $cost ->
        [0] free
        [one] 1 action
       *[other] { $cost } actions
    }

can-brace = Brace the weapon
can-buy-action = Buy an action with a bonus die
can-calm = Calm down
can-cast-named = Cast { $name }
can-cover = Set cover
can-grace = { $least } grace
can-grace-between = { $least } to { $most } grace, as the GM says
can-hunker = Hunker for cover
can-lower-shield = Lower the shield
can-raise-shield = Raise the shield
can-react = Attack as a reaction
can-rite = Perform a rite
can-run = Run
can-unbrace = Stop bracing
can-walk = Walk
