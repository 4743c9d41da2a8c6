## The sheet

trait-strength = Strength
trait-agility = Agility
trait-wits = Wits
trait-empathy = Empathy
trait-force = Force
trait-melee = Melee
trait-stamina = Stamina
trait-marksmanship = Marksmanship
trait-mobility = Mobility
trait-stealth = Stealth
trait-crafting = Crafting
trait-observation = Observation
trait-survival = Survival
trait-healing = Healing
trait-insight = Insight
trait-persuasion = Persuasion
trait-max-health = Maximum Health
trait-carry-limit = Carry Limit
trait-natural-armour = Natural Armour
trait-days-between-sleep = Days Between Sleep
track-health = Health
track-stress = Stress
track-experience = Experience
track-survival-points = Survival Points
track-actions-left = Actions Left
track-slow-left = Slow Action Left

## Conditions and injuries

condition-broken = Broken
condition-prone = Prone
condition-grappled = Grappled
condition-grappling = Grappling
condition-encumbered = Encumbered
condition-sick = Sick
condition-trembling = Trembling
condition-frozen = Frozen
condition-seeking-cover = Seeking Cover
condition-screaming = Screaming
condition-fleeing = Fleeing
condition-berserk = Berserk
condition-catatonic = Catatonic
condition-winded = Winded
condition-stunned = Stunned
condition-crippling-pain = Crippling Pain
condition-sprained-ankle = Sprained Ankle
condition-blood-in-eyes = Blood in Eyes
condition-concussion = Concussion
condition-severed-ear = Severed Ear
condition-broken-toes = Broken Toes
condition-broken-hand = Broken Hand
condition-knocked-out-teeth = Knocked Out Teeth
condition-impaled-thigh = Impaled Thigh
condition-slashed-shoulder = Slashed Shoulder
condition-broken-nose = Broken Nose
condition-crotch-hit = Crotch Hit
condition-broken-ribs = Broken Ribs
condition-gouged-eye = Gouged Eye
condition-busted-kneecap = Busted Kneecap
condition-broken-arm = Broken Arm
condition-broken-leg = Broken Leg
condition-crushed-foot = Crushed Foot
condition-crushed-elbow = Crushed Elbow
condition-punctured-lung = Punctured Lung
condition-bleeding-gut = Bleeding Gut
condition-ruptured-intestines = Ruptured Intestines
condition-busted-kidney = Busted Kidney
condition-severed-arm-artery = Severed Arm Artery
condition-severed-leg-artery = Severed Leg Artery
condition-severed-arm = Severed Arm
condition-severed-leg = Severed Leg
condition-cracked-spine = Cracked Spine
condition-ruptured-jugular = Ruptured Jugular
condition-ruptured-aorta = Ruptured Aorta
condition-disemboweled = Disemboweled
condition-crushed-skull = Crushed Skull
condition-pierced-head = Pierced Head
condition-impaled-heart = Impaled Heart

## Specialties

specialty-acrobatics = Acrobatics
specialty-analytical = Analytical
specialty-assassin = Assassin
specialty-bodyguard = Bodyguard
specialty-calming-presence = Calming Presence
specialty-compassion = Compassion
specialty-creative = Creative
specialty-driver = Driver
specialty-dodge = Dodge
specialty-fast-reflexes = Fast Reflexes
specialty-field-surgeon = Field Surgeon
specialty-flyweight = Flyweight
specialty-grappler = Grappler
specialty-gut-feeling = Gut Feeling
specialty-hardened = Hardened
specialty-hard-hitter = Hard Hitter
specialty-healer = Healer
specialty-inquisitive = Inquisitive
specialty-jab = Jab
specialty-killer = Killer
specialty-light-eater = Light Eater
specialty-light-sleeper = Light Sleeper
specialty-logical = Logical
specialty-lucky = Lucky
specialty-martial-artist = Martial Artist
specialty-menacing = Menacing
specialty-merciless = Merciless
specialty-musician = Musician
specialty-occult-experience = Occult Experience
specialty-pack-mule = Pack Mule
specialty-quick-draw = Quick Draw
specialty-rapid-fire = Rapid Fire
specialty-rapid-reload = Rapid Reload
specialty-reckless = Reckless
specialty-second-wind = Second Wind
specialty-sniper = Sniper
specialty-stoic = Stoic
specialty-technician = Technician
specialty-tough = Tough
specialty-true-grit = True Grit
specialty-watchful = Watchful
specialty-weapon-specialist = Weapon Specialist
offer-acrobatics = Acrobatics: a jump or a tight spot, +2
offer-analytical = Analytical: read them with Wits
offer-creative = Creative: pass, once a session
offer-driver = Driver: at the wheel, +2
offer-gut-feeling = Gut Feeling: sense a threat with Empathy
offer-hard-hitter = Hard Hitter: give up the fast action, +1
offer-logical = Logical: argue with Wits
offer-menacing = Menacing: threaten with Strength
offer-musician = Musician: music helps, +1
offer-sniper = Sniper: from hiding, +1
offer-technician = Technician: a repair, +1
offer-watchful = Watchful: against a sneak attack, +2

## Archetypes

archetype-ambitious-scientist = Ambitious Scientist
agenda-ambitious-scientist = Bring back a sample, whatever it costs.
secret-ambitious-scientist = Your best result was never real.
weakness-ambitious-scientist = You must see for yourself.
archetype-brave-adventurer = Brave Adventurer
agenda-brave-adventurer = Be the first through the last door.
secret-brave-adventurer = You once cut the rope.
weakness-brave-adventurer = You cannot refuse a dare.
archetype-brawny-protector = Brawny Protector
agenda-brawny-protector = Get the youngest out alive.
secret-brawny-protector = The last time, you ran.
weakness-brawny-protector = You take every insult for a threat.
archetype-cynical-survivor = Cynical Survivor
agenda-cynical-survivor = Keep one way out to yourself.
secret-cynical-survivor = It let you go, and you never asked why.
weakness-cynical-survivor = You hear a lie in every kindness.
archetype-devoted-caregiver = Devoted Caregiver
agenda-devoted-caregiver = Find the patient who walked out.
secret-devoted-caregiver = One of those doses was no mistake.
weakness-devoted-caregiver = You cannot leave anyone behind.
archetype-enigmatic-artist = Enigmatic Artist
agenda-enigmatic-artist = Find the room that you keep painting.
secret-enigmatic-artist = Your pictures come true.
weakness-enigmatic-artist = You stop to look when you should run.
archetype-fearless-youth = Fearless Youth
agenda-fearless-youth = Come home with proof.
secret-fearless-youth = You invited it in.
weakness-fearless-youth = You do the opposite of what you are told.
archetype-seasoned-detective = Seasoned Detective
agenda-seasoned-detective = Close the file that you took home.
secret-seasoned-detective = The wrong man is still in prison.
weakness-seasoned-detective = Everyone is a suspect.

## Rolls

die-attribute = attribute
die-skill = skill
die-gear = gear
die-stress = stress
die-ammo = ammo
reason-modifier = modifier
reason-difficulty = difficulty
reason-help = help
reason-backpack = backpack
reason-dim-zone = dim zone
reason-dim-light = dim light
reason-unseen = unseen target
reason-well-prepared = a good ambush
reason-sneaking-close = sneaking close
reason-fast = fast attack
reason-aim = aim
reason-attacker-prone = attacker prone
reason-target-prone = target prone
reason-defenceless = defenceless target
reason-diving-blow = diving blow
reason-engaged = Engaged range
reason-medium-range = Medium range
reason-long-range = Long range
reason-extreme-range = Extreme range
reason-large-target = large target
reason-small-target = small target
reason-blends-in = blending in
reason-dim-area = dim light
reason-noisy-area = a crowd or noise
reason-distracted = a distraction
reason-stands-out = standing out
reason-no-hiding-place = nothing to hide behind
reason-costs-nothing = it costs them nothing
reason-opponent-hurt = a hurt or shaken opponent
reason-opponent-captive = a captive opponent
reason-helped-before = earlier help
reason-well-argued = a good argument
reason-risk-for-opponent = a risk for the opponent
reason-nothing-to-gain = nothing to gain
reason-held-captive = being a captive
reason-hard-to-understand = trouble understanding
difficulty-trivial = Trivial
difficulty-simple = Simple
difficulty-easy = Easy
difficulty-average = Average
difficulty-demanding = Demanding
difficulty-hard = Hard
difficulty-formidable = Formidable
roll-supply = for supply
roll-cover = cover
roll-armour = armour
roll-door = the door
roll-injury = a critical injury
roll-healing-time = the healing time
roll-virulence = the virulence
option-push = Push
option-push-all = Push, and give up the sixes
option-survival-point = Spend a Survival Point
option-none = No
option-reroll = Roll again
option-block = Block
option-dodge = Dodge
option-fire = Shoot first
option-dive = Dive in
option-rise = Get back up
option-damage = 1 more damage
option-seen = They see it
option-not-seen = They do not
rule-creation-limit = the limits of creation
rule-no-experience = the cost in XP
rule-no-teacher = the need for practice or a teacher
rule-no-specialty = the specialty that it takes
rule-too-soon = the time that must pass
rule-too-late = the moment for an exchange
rule-hindered = a condition that forbids it
rule-engaged = an enemy at Engaged range
rule-gear-broken = broken gear
rule-no-free-hand = an injured arm
rule-must-crawl = the need to crawl
rule-no-way = the way on the map
rule-in-the-way = someone in the way
rule-not-on-map = having no place on the map
rule-berserk = whom a berserk must attack
rule-unknown-weapon-type = a weapon type that nothing has
horror-threatened = A threat of violence
horror-friend-injured = A friend's lethal injury
horror-unnatural-sight = Something unnatural
horror-friend-dies = A friend's death
horror-interrogated = An interrogation
horror-supernatural-being = A supernatural being
horror-massacre = A massacre
horror-tortured = Torture
horror-supernatural-event = A supernatural horror
situation-threatened = a threat of violence
situation-friend-injured = a friend's mortal wound
situation-unnatural-sight = something unnatural
situation-friend-dies = a friend's death
situation-interrogated = an interrogation
situation-supernatural-being = a supernatural being
situation-massacre = a massacre
situation-tortured = torture
situation-supernatural-event = a supernatural horror
check-rolled = { $who } rolls { $label }{ $why }: { $dice }. { $successes ->
    [0] No success
    [one] 1 success
   *[other] { $successes } successes
    }.
    .headline = { $who } rolls { $label }.
check-passed = { $who } passes { $label } without a roll.
roll-pushed = { $who } pushes { $label }: { $dice }. { $successes ->
    [0] No success
    [one] 1 success
   *[other] { $successes } successes
    }{ $opposing ->
    [0] {""}
   *[other] , after { $opposing } against
    }.
    .headline = { $who } pushes { $label }.
roll-opposed = Against { $opposing }, { $who } has { $successes ->
    [0] no success
    [one] 1 success
   *[other] { $successes } successes
    } left.
survival-point-spent = { $who } spends a Survival Point on { $label }, and has { $successes ->
    [0] no success
    [one] 1 success
   *[other] { $successes } successes
    }.
    .headline = { $who } spends a Survival Point on { $label }.
ask-specialty = Does a specialty of { $who } bear on { $label }?
ask-attribute = Which attribute does { $who } use for { $label }?
help-offered = { $who } offers to help { $other }.
help-withdrawn = { $who } no longer offers help.

## Stress and panic

confronted = { $who } faces { $horror }, for up to { $stress } stress.
calming = { $who } calms { $other } down.
panic = panic
panic-rolled = { $who } rolls for panic: { $face } and stress { $stress } make { $total }, { $result }.
    .headline = { $who } rolls for panic: { $result }.
ask-hardened = The panic of { $who } comes to { $total }. Roll the die again?
action-cancelled = Panic ruins what { $who } was doing.
ask-drop = What does { $who } drop?
ask-witnesses = { $victim } { $situation ->
    [friend-dies] has died
   *[other] is mortally wounded
    }. Friends nearby: { $names }. Do they see it?
raging = { $who } must attack whoever is nearest: { $names }.
item-dropped = { $who } drops { $item }.

## Growth

personality-changed = The personality of { $who } has changed.
agenda-left-behind = The agenda of { $who } stays behind, since the GM gives the agendas in a Flick.
agenda-given = The agenda of { $who }: { $agenda }
act-began = Act { $act } begins.
flick-ended = The credits roll.
survival-point-gained = { $who } gains { $points ->
    [0] no further Survival Point
    [one] 1 Survival Point
   *[other] { $points } Survival Points
    }.
session-ended = The session ends.
experience-gained = { $who } gains { $xp } XP.
skill-raised = { $who } raises { $label } to { $level }.
specialty-learnt = { $who } learns { $label }.
nothing-learnt = { $who } learns nothing in this shift.

## Gear

figure-bonus = bonus +{ $value }
figure-damage = damage { $value }
figure-rounds = { $value } loaded
figure-rating = armour { $value }
figure-supply = supply { $value }
gear-worn = { $item } of { $who } { $left ->
    [0] is broken
   *[other] is worn down to { $left }
    }.
gear-repaired = { $item } of { $who } is whole again.
supply-rolled = { $who } rolls { $label }: { $dice }.
    .headline = { $who } rolls { $label }.
supply-left = The supply of { $item } that { $who } has is { $left ->
    [0] used up
   *[other] at { $left }
    }.
supply-shared = { $who } gives { $other } some { $item }, for { $amount } supply.

## Fights

card-drawn = { $who } has card { $card }.
ask-card = Which card does { $who } keep?
cards-exchanged = { $who } swaps cards with { $other }.
zone-revealed = { $zone } is found.
map-set = The map has { $zones ->
    [0] no zones
    [one] 1 zone
   *[other] { $zones } zones
    }.
placed = { $who } is in { $zone }.
moved = { $who } moves into { $zone }.
moved-off = { $who } moves off.
engaged = { $who } is right next to { $other }.
retreated = { $who } retreats.
sneaked = { $who } creeps up on { $other } unnoticed.
noticed = { $other } notices { $who }.
door-battered = The door to { $zone } { $health ->
    [0] gives way
   *[other] holds, and can take { $health } more
    }.
aimed = { $who } aims, for +{ $bonus }.
cover-set = { $who } has { $cover ->
    [0] no cover
   *[other] cover { $cover }
    }.
cover-worn = The cover of { $who } is worn down to { $left }.
overwatch-began = { $who } goes on overwatch: { $text }
overwatch-ended = { $who } breaks off overwatch.
ask-overwatch = { $attack ->
    [none] An enemy is about to attack.
   *[other] { $attack }
    } Does { $who } shoot first?
attacked = { $who } attacks { $other } with { $item }{ $maneuver ->
    [disarm] , to disarm
    [trip] , to trip
    [shove] , to shove
    [grapple] , to grapple
    [diving-blow] , in a dive
   *[other] {""}
    }.
ask-block = { $attack ->
    [none] { $who } is attacked in close combat.
   *[other] { $attack }
    } Spend a fast action against it?
defended = { $who } tries to { $option ->
    [dodge] dodge
   *[block] block
    }.
missed = { $who } misses.
weapon-gone = The attack of { $who } comes to nothing, because they no longer have the weapon.
tied = It is a tie, so both roll again.
shoved = { $who } is shoved back.
ask-ammo = { $who } has { $left ->
    [one] 1 success
   *[other] { $left } successes
    } on ammo dice. More damage, or a new hit on someone?
ask-autofire = Whom does { $who } fire on next?
ask-guard = { $attack ->
    [none] {""}
   *[other] { $attack }{" "}
    }{ $ward } is hit. Does { $who } dive in?
took-the-hit = { $who } takes the hit instead.
spared = { $who } cannot go through with it.

## Harm

soaked = { $who } rolls { $label } against { $damage } damage: { $dice }. It stops { $stopped }.
    .headline = { $who } rolls { $label }, which stops { $stopped } of { $damage } damage.
wounded = { $who } takes { $wounds } damage.
healed = { $who } heals { $wounds } damage.
injury-rolled = { $who } rolls for a critical injury: { $total }, { $result }.
    .headline = { $who } rolls for a critical injury: { $result }.
ask-injury = Which injury does { $who } choose?
healing-time-rolled = The injury of { $who } has a healing time of { $days ->
    [one] 1 day
   *[other] { $days } days
    }.
injury-lethal = { $who } must make a death save in { $limit ->
    [round] one round
    [stretch] one stretch
    [shift] one shift
    [day] one day
   *[other] { $time }
    }.
death-save-due = A death save is due for { $who }: { $label }.
lingers = { $who } hangs on.
stabilised = { $who } is out of danger from that injury.
treatment-begun = The treatment of { $who } goes well. It will take effect in { $time }.
treatment-unfinished = Nobody is left to finish the treatment of { $who }.
target-gone = The attack of { $who } comes to nothing, because the target is out of reach now.
paralysed-for-good = The paralysis of { $who } is permanent.
cared-for = A day of care counts double for { $who }.
ask-second-wind = { $who } is broken. Get back up?
disarmed = { $item } is wrested from { $who }.
nocked = { $who } gets { $item } ready to shoot.
