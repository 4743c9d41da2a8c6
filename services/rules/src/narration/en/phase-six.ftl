## The sheet

trait-education = Education
trait-logic = Logic
trait-conscientiousness = Conscientiousness
trait-willpower = Willpower
trait-apprehension = Apprehension
trait-charm = Charm
trait-deftness = Deftness
trait-strength = Strength
trait-attractiveness = Attractiveness
trait-endurance = Endurance
trait-resistance = Resistance
trait-quickness = Quickness
trait-intimidation = Intimidation
trait-orientation = Orientation
trait-investigation = Investigation
trait-perception = Perception
trait-empathy = Empathy
trait-stealth = Stealth
trait-religion = Religion
trait-first-aid = First Aid
trait-magic-knowledge = Magic Knowledge
trait-politics = Politics
trait-deception = Deception
trait-performance = Performance
trait-courage = Courage
trait-persuasion = Persuasion
trait-spell-casting = Spell Casting
trait-acrobatics = Acrobatics
trait-driving = Driving
trait-shooting = Shooting
trait-history = History
trait-communication = Communication
trait-nature = Nature
trait-mechanics = Mechanics
trait-hand-to-hand-combat = Hand to Hand Combat
trait-throwing = Throwing
trait-stress-test = Stress Test
trait-minimum-roll = Minimum Roll
trait-max-health = Maximum Health
trait-max-stress = Maximum Stress
trait-max-bonus-dice = Maximum Bonus Dice
trait-max-destiny-dice = Maximum Destiny Dice
trait-max-rerolls = Maximum Rerolls

track-health = Health
track-boosts = Boosts
track-stress = Stress
track-base-stress = Base Stress
track-bonus-dice = Bonus Dice
track-destiny-dice = Destiny Dice
track-rerolls = Rerolls

condition-dying = Dying
condition-unconscious = Unconscious
condition-shocked = Shocked
condition-burning = Burning
condition-bleeding = Bleeding
condition-poisoned = Poisoned
condition-hunkered = Hunkered
condition-calming = Calming Down
condition-dread = Dread
condition-dread-none = no effect
condition-dread-nausea = Nausea and Dizziness
condition-dread-anxiety = Anxiety
condition-dread-shock = Shock
condition-dread-panic = Panic
condition-dread-confusion = Confusion
condition-dread-hallucinations = Hallucinations
condition-dread-blindness = Blindness

rule-unhurt = a patient with no wound
rule-no-bandage = the need for a bandage
rule-still-calming = the hour that calming down takes
rule-dying = being close to death

## Checks

a-check = a check
reason-minimum = base
reason-dice = extra dice
reason-difficulty = difficulty
reason-concealment = concealment
check-rolled = { $who } rolls { $label } with { $pool ->
    [one] 1 die
   *[other] { $pool } dice
    }{ $whyPool } at { $minimum }+{ $whyMinimum }: { $dice }. { $verdict }
verdict = { $successes ->
    [0] Failure
    [one] 1 success
   *[other] { $successes } successes
    }.
verdict-share = { $successes ->
    [0] No success
    [one] 1 success
   *[other] { $successes } successes
    }.
verdict-enough = { $successes } successes, and { $needed } are enough.
verdict-short = { $successes ->
    [0] No success
    [one] 1 success
   *[other] { $successes } successes
    }, but it takes { $needed }.
option-bonus-die = Add a bonus die
option-destiny-die = Add a destiny die
option-reroll = Reroll
option-destiny-reroll = Reroll for a destiny die
roll-changed = { $who } { $option ->
    [bonus-die] adds a bonus die to
    [destiny-die] adds a destiny die to
    [destiny-reroll] spends a destiny die to reroll
   *[reroll] rerolls
    } { $label }: { $dice }. { $verdict }
destiny-awarded = { $who } is awarded { $dice ->
    [one] 1 destiny die
   *[other] { $dice } destiny dice
    }.
item-spotted = { $who } notices that { $other } carries { $item }.
nothing-spotted = { $who } notices nothing.
initiative-rolled = { $who } rolls for initiative: { $dice }. Initiative { $initiative }.

## Wounds and rest

saving-throw = { $trait } against { $condition } { $level }
wounded = { $who } takes { $wounds ->
    [0] no wound
    [one] 1 wound
   *[other] { $wounds } wounds
    }.
healed = { $who } heals { $wounds ->
    [0] no wound
    [one] 1 wound
   *[other] { $wounds } wounds
    }.
boosted = { $who } gains { $boosts ->
    [one] 1 boost
   *[other] { $boosts } boosts
    }.
boosts-used = Boosts absorb { $boosts } of that for { $who }.
boosts-faded = The boosts of { $who } fade.
stabilised = { $who } is stable.
still-dying = It is not enough: { $who } is still dying.
first-aid-given = { $who } gives first aid to { $other }.
first-aid-failed = { $who } cannot help { $other }.
healing = Healing
resting = { $who } settles down to rest.
rested = { $who } is rested.

## Horror

confronted = { $who } faces { $horror } ({ $passed }/{ $failed }).
unshaken = { $who } is not shaken.
stressed = { $who } gains { $stress } stress.
relieved = { $who } sheds { $stress ->
    [0] no
   *[other] { $stress }
    } stress.
no-relief = Nothing reaches { $who } through the dread.
calming = { $who } { $activity ->
    [meditation] meditates
    [diary] writes in a diary
    [talk] talks it over with someone
    [cat] strokes a cat
    [drugs] takes something for the nerves
   *[other] takes time to calm down
    }.
broke-down = It is too much for { $who }, and leaves a tick.
dread-began = { $who } is overcome by dread.
dread-renewed = The dread closes in on { $who } again.
dread-table = the dread table
dread-duration = the duration
dread-rolled = { $who } rolls on the dread table: { $dice }. { $total } is { $result }.
duration-rolled = The duration for { $who }: { $dice }, less Resistance { $resistance }, makes { $hours ->
    [one] 1 hour
   *[other] { $hours } hours
    }.
dread-resolved = The dread lets go of { $who }.
dread-lasts = The dread no longer lets go of { $who }.
base-stress-raised = It leaves its mark on { $who }.
base-stress-lowered = { $who } sheds { $stress } base stress.
therapy = { $who } undergoes therapy.
ask-quirk = Which { $mark ->
    [tick] tick
   *[quirk] quirk
    } does { $who } develop?
option-own = One of your own
option-later = Name it later
unnamed-quirk = Unnamed quirk
unnamed-tick = Unnamed tick
quirk-gained = { $who } has the { $mark ->
    [tick] tick
   *[quirk] quirk
    } “{ $name }”.
quirk-cured = { $who } is cured of “{ $name }”.
