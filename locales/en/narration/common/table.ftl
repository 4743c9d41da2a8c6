## Parts of sentences

and = and
the-gm = the GM
no-dice = no dice
die-bonus = bonus
die-destiny = destiny
with-remark = { $label } (“{ $remark }”)
track-now = { $track }: { $value }.
track-now-of = { $track }: { $value } of { $max }.
minutes = { $count } { $count ->
    [one] minute
   *[other] minutes
    }
hours = { $count } { $count ->
    [one] hour
   *[other] hours
    }
days = { $count } { $count ->
    [one] day
   *[other] days
    }

## The table

game-phase-six = Phase Six
table-opened = { $seat } opens a table of { $game }.
settings-changed = { $seat } changes the table's settings.
undone = { $seat } takes back an action.
redone = { $seat } restores an action that was taken back.
forced = { $seat } sets a rule aside for { $who }: { $rule }.
overridden = { $seat } overrides the sheet of { $who }: { $label } is { $value }.
struck-off = { $seat } strikes { $name } off the sheet of { $who }.
time-passed = Time passes: { $time }.
threat-to-life = { $who } ({ $label }, due in { $time })

rule-helpless = being in no state to act
rule-in-fight = being in a fight
rule-used-up = an item that is used up

## Characters

character-arrived = { $who } enters the story.
unnamed-character = Unnamed
character-revealed = { $who } appears.
character-gone = { $who } is gone.
character-renamed = { $old } is now called { $who }.
character-handed-over = { $who } is now played by { $player }.
character-absent = { $who } is away from the group.
character-present = { $who } is back with the group.
item-added = { $payment ->
    [bought] { $who } buys { $item }.
    [unpaid] { $who } takes { $item } without paying its price of { $price }.
    [free] { $who } takes { $item }, and pays nothing.
   *[given] { $who } now carries { $item }.
    }
item-given = { $who } hands { $item } to { $other }.
item-removed = { $who } no longer carries { $item }.
charge-used = { $who } has { $left ->
    [0] no use
    [one] 1 use
   *[other] { $left } uses
    } of { $item } left.

## Rolls and prompts

formula-rolled = { $who } rolls { $label }: { $dice }. Total: { $total }.
    .headline = { $who } rolls { $label }.
rolled-blind = { $who } rolls { $label } for the GM's eyes alone.
group-succeeded = The group has { $successes } of the { $needed } it takes, and succeeds.
group-failed = The group has { $successes } of the { $needed } it takes, and fails.
prompted = { $question }
ask-spend = { $who } has { $successes ->
    [0] no success
    [one] 1 success
   *[other] { $successes } successes
    } on { $label }. Change the roll?
ask-nothing = Nothing is left to choose.
option-keep = Let it stand
orders-set = { $who } has new standing orders.

## Fights and conditions

initiative = initiative
fight-started = A fight begins.
fight-joined = { $who } joins the fight.
fight-left = { $who } leaves the fight.
fight-ended = The fight is over.
round-began = Round { $round } begins.
turn-began = It is the turn of { $who }.
turn-passed = { $who } cannot act, so the turn passes on.
condition-dead = Dead
condition-set = { $who } now has the condition { $label }{ $level ->
    [1] {""}
   *[other] {" "}{ $level }
    }.
condition-timed = { $who } has the condition { $label }{ $level ->
    [1] {""}
   *[other] {" "}{ $level }
    } for { $time }.
condition-ended = { $label } ends for { $who }.
died = { $who } dies.
revived = { $who } lives again.
rule-no-fight = the need for a fight
rule-not-in-fight = not being in the fight
rule-not-your-turn = the order of turns
rule-reacted-already = one reaction to an action

## Gear and packs

decimal-mark = {"."}
modification-fitted = { $who } fits { $name } to { $item }{ $payment ->
    [unpaid] , without paying its price of { $price }
   *[other] {""}
    }.
modification-removed = { $who } takes { $name } off { $item }.
money-paid = { $who } pays { $amount }, and has { $money } left.
money-received = { $who } receives { $amount } in cash, and now has { $money }.
rule-no-money = the price
pack-loaded = { $seat } loads { $name }, with { $entries ->
    [one] 1 entry
   *[other] { $entries } entries
    }.
pack-removed = { $seat } removes { $name }.
table-result = { $whom }{ $text }

## Deeds and stress

a-check = a check
unshaken = { $who } is not shaken.
effect-failed = The effect does nothing to { $who }: its formula has no result.
something-unseen = something unseen
stressed = { $who } gains { $stress } stress.
relieved = { $who } sheds { $stress ->
    [0] no
   *[other] { $stress }
    } stress.
resting = { $who } settles down to rest.
acted = { $who } acts: { $text }
item-readied = { $who } readies { $item }.
item-stowed = { $who } puts { $item } away.
item-used = { $who } uses { $item }.
item-used-on = { $who } uses { $item } on { $other }.
reloaded = { $who } reloads { $item }.
first-aid-given = { $who } gives first aid to { $other }.
first-aid-failed = { $who } tries first aid on { $other }, in vain.
disarmed = { $who } drops { $item }.
unarmed = bare hands
rule-no-action-left = having no action left
rule-wrong-weapon = the kind of weapon that it takes
rule-wrong-target = the kind of target that it takes
rule-not-ready = a weapon that is not in hand
rule-weapon-empty = an empty weapon
rule-out-of-reach = the weapon's range
game-year-zero = Year Zero horror

## Will rolls and fright checks

will-will = Will
will-ht = HT
will-self-control = self-control
will-modifier = modifier
will-margin = margin
will-rule-of-14 = Rule of 14
will-fearlessness = Fearlessness
will-fearfulness = Fearfulness
will-combat-reflexes = Combat Reflexes
will-combat-paralysis = Combat Paralysis
will-cowardice = Cowardice
will-xenophilia = Xenophilia
will-daredevil = Daredevil
will-higher-purpose = Higher Purpose
will-body = the body
will-dependent = a dependent
will-heat-of-battle = heat of battle
will-monster = the monster
will-horde = the horde
will-touched = its touch
will-distant = distance
will-remote = seen remotely
will-isolated = isolation
will-dark = the dark
will-daylight = daylight
will-alone = alone
will-experienced = experience
will-exposures = earlier exposures
will-briefed = forewarned
game-fright = fright checks
will-roll = a Will roll
ht-roll = an HT roll
self-control-roll = a self-control roll
fright-check = a fright check
recovery-roll = a recovery roll
fright-table = the result table
will-set = { $seat } sets the Will of { $who } to { $will }.
gcs-self-control = { $name }: self-control { $number }.
gcs-fright-modifier = { $name }: { $modifier } to fright checks where it applies.
will-rolled = { $who } makes { $label } against { $target }{ $why }: { $dice }, which is { $total }. { $verdict ->
    [critical-success] Critical success
    [success] Success
    [critical-failure] Critical failure
   *[failure] Failure
    }{ $margin ->
    [0] {""}
   *[other] {" "}by { $margin }
    }.
    .headline = { $who } makes { $label } against { $target }{ $verdict ->
        [critical-success] , with a critical success
        [critical-failure] , with a critical failure
       *[other] {""}
    }.
unfazed = Nothing fazes { $who }.
fright-table-rolled = { $who } rolls for the result: { $dice }, and { $margin } for the margin, make { $total }.
    .headline = { $who } rolls for the result.
fright-replaced = The GM chooses another result for { $who }.
ask-fright = For { $who }, { $total } is: “{ $text }” Does that fit?
ask-trait = Which trait of { $points ->
    [one] 1 point
   *[other] { $points } points
    } does the fright leave { $who } with?
option-accept = It fits
option-roll-again = Roll again
option-name = Name it
option-unnamed = Leave it unnamed
unnamed-trait = Unnamed trait
trait-acquired = { $who } acquires “{ $name }”, and loses { $points ->
        [one] 1 point
       *[other] { $points } points
    }.
fatigued = { $who } loses { $fatigue } fatigue.
condition-fright-stunned = Stunned with Fright
condition-fright-fainted = Fainted
condition-fright-sick = Sick with Fright
condition-fright-panicked = Panicked
condition-fright-entranced = Entranced
seconds = { $count ->
    [one] 1 second
   *[other] { $count } seconds
    }
amount-wounds = harm
amount-heals = healing
amount-fatigue = fatigue
amount-trait-points = a lasting trait worth
amount-seconds = seconds that it lasts
fright-table-gone = The table “{ $table }” has been removed, so nothing befalls { $who }.
evening-closed = { $seat } closes the evening. Its dice can now be checked.

## Ready-made evenings

story-opened = { $title }. { $text }
horror-unsettling = Something unsettling
horror-frightening = Something frightening
horror-unbearable = Something unbearable
situation-unsettling = something unsettling
situation-frightening = something frightening
situation-unbearable = something unbearable
time-halted = So much has happened that the clock stops here. Still to pass: { $time }.
