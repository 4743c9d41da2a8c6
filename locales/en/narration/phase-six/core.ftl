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

reason-minimum = base
reason-dice = extra dice
reason-difficulty = difficulty
reason-concealment = concealment
defence-with-dice = { $option } ({ $pool ->
    [one] 1 die
   *[other] { $pool } dice
    } at { $minimum }+)
check-rolled = { $who } rolls { $label } with { $pool ->
    [one] 1 die
   *[other] { $pool } dice
    }{ $whyPool } at { $minimum }+{ $whyMinimum }{ $critical }: { $dice }. { $verdict }
    .headline = { $who } rolls { $label }.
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
    .headline = { $who } { $option ->
        [bonus-die] adds a bonus die to
        [destiny-die] adds a destiny die to
        [destiny-reroll] spends a destiny die to reroll
       *[reroll] rerolls
    } { $label }.
destiny-awarded = { $who } is awarded { $dice ->
    [one] 1 destiny die
   *[other] { $dice } destiny dice
    }.
item-spotted = { $who } notices that { $other } carries { $item }.
nothing-spotted = { $who } notices nothing.
initiative-rolled = { $who } rolls for initiative: { $dice }. Initiative { $initiative }.
    .headline = { $who } rolls for initiative.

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
healing = Healing
rested = { $who } is rested.

## Horror

confronted = { $who } faces { $horror } ({ $passed }/{ $failed }).
confronted-dread = { $who } faces { $horror }.
difficulty-very-easy = Very easy
difficulty-easy = Easy
difficulty-normal = Normal
difficulty-hard = Hard
difficulty-very-hard = Very hard
difficulty-extremely-hard = Extremely hard
difficulty-impossible = Impossible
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
    .headline = { $who } rolls on the dread table: { $result }.
duration-rolled = The duration for { $who }: { $dice }, less Resistance { $resistance }, makes { $hours ->
    [one] 1 hour
   *[other] { $hours } hours
    }.
    .headline = For { $who } it lasts { $hours ->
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
option-roll = Roll on the table

## Actions

trait-actions = Actions
trait-evasion = Evasion
trait-protection = Innate Protection
trait-walk = Walk
trait-run = Run
trait-crawl = Crawl
track-actions-left = Actions Left
action-bought = { $who } buys an action with a bonus die.
action-stolen = { $who } steals an action from { $other } with a destiny die.
quick-to-react = { $who } is quick enough to react before their first turn.
deed-begun = { $who } is not done yet: it takes { $actions ->
    [one] 1 more action
   *[other] { $actions } more actions
    }.
moved = { $who } { $movement ->
    [run] runs
    [crawl] crawls
   *[walk] walks
    } up to { $metres } m.
aimed = { $who } aims. The critical threshold is { $bonus } lower.
aimed-precisely = { $who } prepares a precise attack. The minimum roll is { $bonus } lower.
aim-lost = { $who } loses their aim.
braced = { $who } braces { $item }.
unbraced = { $who } picks the weapon up again.
lapsed = { $cause ->
        [dead] { $who } has died, so the roll comes to nothing.
        [helpless] { $who } is helpless and cannot go on.
        [item] { $who } no longer has the item, so the roll comes to nothing.
       *[target] { $who } no longer has a target, so the roll comes to nothing.
    }
shield-raised = { $who } raises the shield to block.
shield-lowered = { $who } lowers the shield.
cover-set = { $who } has { $cover ->
    [0] no
   *[other] { $cover }+
    } cover.
weapon-freed = { $who } pulls { $item } free.
item-thrown = { $who } throws { $item }.
throw-landed = { $item } lands where { $who } meant it to.
deviation = the deviation
throw-deviated = The throw of { $who } comes down { $metres } m from the target, at { $hour } o'clock.
rule-full-auto = being bound to full auto
rule-hunkered = being hunkered
rule-too-far = how far one can move
rule-aim-at-limit = the limit on aiming
rule-weapon-stuck = a weapon that is stuck
rule-too-weak = the limit of Strength

## Attacks

mode-melee = melee
mode-single-shot = single shot
mode-burst = burst
mode-semi-automatic = semi-automatic
mode-full-auto = full auto
mode-throw = throw
attacked = { $who } attacks { $other } with { $item }{ $mode ->
    [burst] , in a burst
    [semi-automatic] , on semi-automatic
    [full-auto] , on full auto
    [throw] , thrown
   *[other] {""}
    }{ $special ->
    [knockout] , for a knockout
    [disarm] , to disarm
    [coup-de-grace] , as a coup de grace
   *[other] {""}
    }.
the-attack = the attack
reason-aid = aid
reason-walking = walking
reason-damage-potential = damage potential
reason-accuracy = accuracy
reason-off-hand = off hand
reason-recoil = recoil
reason-aim = aim
reason-precision = precise attack
reason-braced = braced
reason-quick-fists = Quickness over 2
reason-massive = massive attack
reason-long-range = past range
reason-disarm = disarming
reason-hits = hits
critical-from = , critical from { $from } ({ $why })
verdict-hits = That is { $hits }.
no-hit = a miss
hits = { $count ->
    [one] 1 hit
   *[other] { $count } hits
    }
critical-hits = { $count ->
    [one] 1 critical hit
   *[other] { $count } critical hits
    }
megacritical-hit = 1 megacritical hit (+{ $count })
hit = { $who } faces { $hits ->
    [one] 1 hit
   *[other] { $hits } hits
    } of { $wounds ->
    [one] 1 wound
   *[other] { $wounds } wounds
    }.
hit-by = { $source }: { $who } faces { $hits ->
    [one] 1 hit
   *[other] { $hits } hits
    } of { $wounds ->
    [one] 1 wound
   *[other] { $wounds } wounds
    }.
hits-landed = { $hits ->
    [one] 1 hit reaches
   *[other] { $hits } hits reach
    } { $who }, at { $each ->
    [one] 1 wound
   *[other] { $each } wounds
    } a hit{ $mega ->
    [0] {""}
   *[other] , plus { $mega } for megacritical hits
    }{ $bonus ->
    [0] {""}
   *[other] , plus { $bonus } as bonus wounds
    }.
withstood = { $who } withstands it.

## Defence

ask-reaction = { $attack ->
    [none] {""}
   *[other] { $attack }{" "}
    }{ $who } faces { $hits }. React?
option-dodge = Dodge
option-parry = Parry
option-shield-parry = Parry with the shield
option-buy-action = Buy an action with a bonus die
option-steal-action = Steal an action with a destiny die
option-no-reaction = Do not react
dodged = { $who } dodges the attack.
parry-with = a parry with { $item }
parried = { $who } parries { $hits ->
    [0] no hit
    [one] 1 hit
   *[other] { $hits } hits
    }.
shield-parried = { $who } throws up the shield.
cover = cover
critical-cover = cover against critical hits
covered = Cover stops { $hits ->
    [0] no hit
    [one] 1 hit
   *[other] { $hits } hits
    } for { $who }.
covered-critical = Cover stops { $hits ->
    [0] no critical hit
    [one] 1 critical hit
   *[other] { $hits } critical hits
    } for { $who }.
protection-normal = normal
protection-critical = critical
protection-sticky = sticky
protection-bleeding = against bleeding
protection-poison = against poison
protection-fire = against fire
protection-reflective = reflective
protection-shock = against shock
ask-protection = { $attack ->
    [none] {""}
   *[other] { $attack }{" "}
    }{ $who } faces { $hits }{ $piercing ->
    [0] {""}
   *[other] , with piercing { $piercing }
    }. Spend protection?
spend-best = Spend what stops the most: { $units }
spend-unit = Spend { $units }
option-no-more = Spend no more
protected = Protection { $protection }{ $piercing ->
    [0] {""}
   *[other] , less piercing { $piercing },
    } stops { $hits ->
    [0] no hit
    [one] 1 hit
   *[other] { $hits } hits
    } for { $who }.
protection-spent = { $who } spends protection ({ $units }){ $pierced ->
    [0] {""}
   *[other] , loses { $pierced } to piercing,
    } and stops { $hits ->
    [0] no hit
    [one] 1 hit
   *[other] { $hits } hits
    }.
weapon-stuck = { $item } sticks fast, and { $who } must pull it free.
reflected = { $hits ->
    [one] 1 hit is
   *[other] { $hits } hits are
    } thrown back at { $who }.

## Gear

figure-dice = { $value } dice
figure-damage-potential = damage potential { $value }
figure-accuracy = accuracy { $value }
figure-piercing = piercing { $value }
figure-wounds = { $value } wounds a hit
figure-bonus-wounds = bonus wounds { $value }
figure-range = { $value } m
figure-loaded = { $value } of { $max } rounds
figure-protection = protection { $value }
figure-spent = spent until the fight is over: { $units }
figure-cover = cover { $value }+
figure-encumbrance = encumbrance { $value }
turned-aside = { $hits ->
    [one] 1 hit glances
   *[other] { $hits } hits glance
    } off { $who }.
