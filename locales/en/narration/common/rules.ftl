## Events

rule-fired = { $own ->
    [1] A rule of { $who } takes effect: { $effect }.
   *[other] { $source } takes effect for { $who }: { $effect }.
    }
ability-used = { $own ->
    [1] { $who } uses an ability.
   *[other] { $who } uses { $ability }.
    }
wounds-scaled = The wounds for { $who } change from { $before } to { $wounds } ({ $source }).
hits-scaled = The hits of { $who } count as { $hits }, and not as { $before } ({ $source }).
condition-warded-off = { $label } does not touch { $who } ({ $source }).
track-adjusted = For { $who }: { $change }.
turned-on = { $who } turns on { $other }.
influenced = { $name } bears on { $who }: { $changes }.
influence-ended = { $name } no longer bears on { $who }.
scene-set = { $count ->
    [0] The scene has no tags.
   *[other] The scene is now: { $tags }.
    }
side-changed = { $who } is now on the side “{ $side }”.
chain-cut = So much has followed from { $source } that its further effects are left out.
entry-missing = Nothing comes of it for { $who }, since “{ $name }” is not at the table.
pack-warning = Line { $line } of the pack: { $text }
pack-remark = { $text }
reason-unseen-rule = something unseen
rule-of = a rule of { $name }
unseen-influence = Something unseen
an-attack = sheer force
something-terrible = something terrible
amount-count = how many
amount-hits = hits
amount-boosts = boosts
amount-stress = stress
amount-strength = its strength
rule-hindered = a condition that forbids it

## Questions

ask-rule = { $own ->
    [1] { $who }: { $question }
   *[other] { $source }, for { $who }: { $question }
    }
ask-prey = Whom does { $who } attack?
ask-near = Who is within { $within } of { $who } for { $source }?
ask-horror = The entry for { $horror } does not say how terrible it is. How much stress does the sight cause?
option-yes = Yes
option-no = No
option-at-random = Anyone, at random
option-nobody = Nobody
option-everyone = Everyone
option-nobody-else = Nobody else
option-harmless = None at all
about-option-yes = The rule takes effect.
about-option-no = The rule does nothing this time.
about-option-at-random = One of its enemies in the fight is drawn, and its attack table is rolled.
about-option-nobody = It does not attack now. It still can later in this turn.
about-option-everyone = The effect reaches all who are listed.
about-option-harmless = Nobody makes a stress test for it.

## When a rule applies

words-passive = In effect
words-on-use = As an ability, for { $cost ->
    [0] no action
    [one] 1 action
   *[other] { $cost } actions
    }
words-on-fight-start = On entering a fight
words-on-turn-start = As their turn begins
words-on-turn-end = As their turn ends
words-on-time = After every { $value }
words-on-hit = When their attack wounds
words-on-wounded = When they are wounded
words-on-down = When wounds bring them down
words-on-rolled = After a roll
words-on-ended = When its time runs out
words-on-each-target = For each target
words-once-round = , once a round
words-once-fight = , once a fight
words-once-day = , once a day
words-once-evening = , once an evening
words-when = , if { $value }
words-when-joiner = {" "}and{" "}
words-unless = , unless { $value }
words-unless-joiner = {" "}or{" "}
words-ask = , if the GM says yes to “{ $value }”
words-self = they are { $value }
words-other = the other one is { $value }
words-self-tagged = they count as { $value }
words-other-tagged = the other one counts as { $value }
words-source = the harm is { $value }
words-roll = it is about { $value }
words-scene = the scene is { $value }
words-tag = “{ $value }”

## What a rule can test

fact-player = a player character
fact-npc = a non-player character
fact-ally = an ally
fact-enemy = an enemy
fact-act = any action
fact-attack = an attack
fact-melee-attack = a close attack
fact-ranged-attack = a ranged attack
fact-wrestle = wrestling
fact-defend = defending
fact-aim = aiming
fact-move = moving
fact-ready = readying or reloading
fact-cast = casting a spell
fact-other = any other action
fact-success = a success
fact-failure = a failure
fact-dodge = dodging
fact-parry = parrying
fact-block = blocking
fact-saving-throw = a saving throw
fact-death-save = a death save
fact-stress-test = a stress test
fact-initiative = initiative
fact-physical = a physical roll
fact-will = Will
fact-ht = HT
fact-fright-check = a fright check
value-successes = the number of successes
value-wounds = the number of wounds
value-level = the level
value-power = the power
value-magicLevel = the magic level
distance-engaged = arm's reach
distance-short = short range
distance-medium = medium range
distance-long = long range
distance-extreme = extreme range
words-metres = { $value } m

## What a passive rule does

words-dice = dice { $value }
words-minimum-roll = minimum roll { $value }
words-piercing = piercing { $value }
words-critical = threshold of critical hits { $value }
words-incoming = for attacks on them, { $value }
words-pushes = pushes { $value }
words-cost = cost in actions { $value }
words-per-level = for each level, { $value }
words-takes = they take { $value }% of wounds
words-scores = they score { $value }% of their hits
words-deals = they deal { $value }% of wounds
words-reroll-ones = dice that show a 1 are thrown once more
words-attribute = the roll rests on { $value } if that is higher
words-forbids = it rules out { $value }
words-immune = immune to { $value }

## What an effect does

words-to-self = for the bearer
words-to-other = for the other one
words-to-near = for all who are near
words-to-within = for all within { $value }
words-only = only if they are { $value }
words-except = not if they are { $value }
words-hits = hits: { $value }
words-wounds-each = wounds each: { $value }
words-wounds = wounds: { $value }
words-heals = heals { $value }
words-boosts = boosts: { $value }
words-stress = stress { $value }
words-fatigue = fatigue: { $value }
words-trait-points = a lasting trait worth { $value }
words-seconds = { $value } seconds
words-lasts = {" "}for { $value }
words-cures = ends { $value }
words-quirk = the quirk { $value }
words-summon = brings forth { $value }
words-give = gives { $value }
words-table = a roll on { $value }
words-attack = an attack ({ $value })
words-pool = { $value } dice
words-if-it-wounds = if it wounds, { $value }
words-check = a roll of { $value }
words-difficulty = difficulty { $value }
words-needed = successes needed: { $value }
words-passed = on a success, { $value }
words-failed = on a failure, { $value }
words-stress-test = a stress test ({ $value })
words-dread = dread
words-panic = a panic roll
words-injury = a critical injury
words-kills = death
words-fright = a fright check at { $value }

## Whole entries

words-is = It counts as { $value }.
words-for-the-table = The table plays this; the server applies nothing.
words-when-used = When it is used: { $value }.
words-when-it-wounds = When it wounds: { $value }.
words-while-it-lasts = While it lasts, its targets have this. { $value }
words-until-therapy = It lasts until therapy cures it.
words-hidden = Only the GM knows of it.
words-helpless = They can neither act nor notice anything.
words-ends-after = It ends after { $value }, or when it is cured.
words-ends-when-cured = It lasts until it is cured, its cause's time runs out, or the GM ends it.
words-lethal = It is lethal until it is treated. Time between death saves: { $value }.
words-heals-when-treated = It ends once a Healing roll has succeeded.
words-fatal = It kills at once.
words-infects = They must at once resist a disease with { $value } dice.
words-permanent = It never heals.
words-heals-in = Days until it heals: { $value }.
words-turns = It has { $value } turns in a round.
words-attack-table = It attacks by the table { $value }.
words-injury-table = Its critical injuries come from the table { $value }.
words-no-injuries = It suffers no critical injuries.
