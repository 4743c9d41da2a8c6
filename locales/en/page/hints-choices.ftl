### What the choices in forms do. The rules have their own words for chase maneuvers, obstacles and the tasks of a shift.

hint-Activity-meditation = Takes off 1 stress.
hint-Activity-diary = Takes off 1 stress.
hint-Activity-talk = Takes off 2 stress.
hint-Activity-cat = Takes off 2 stress.
hint-Activity-drugs = Takes off as much stress as the GM enters.
hint-Activity-other = Takes off as much stress as the GM enters.

hint-Ammunition-counted = Each shot uses up a round, and the sheet counts them.
hint-Ammunition-supply = A weapon has a supply rating, and rolls say when it runs low.
hint-Ammunition-ammo-dice = The shooter adds ammo dice, which help the shot and use up rounds.

hint-AttackMode-melee = A blow in close combat, which uses no ammunition.
hint-AttackMode-single-shot = Fires one round or one arrow.
hint-AttackMode-burst = Fires several rounds. In the revised edition it adds 2 dice, and is never critical.
hint-AttackMode-semi-automatic = Classic edition: 2 more dice, unless it is the weapon’s usual mode. Otherwise a single shot.
hint-AttackMode-full-auto = Classic edition: 4 more dice, but for the rest of the turn you can only go on firing. Otherwise a burst.
hint-AttackMode-throw = Throws the weapon. Picking it up again takes an action.

hint-BodyState-peaceful = Laid out for burial: +6 to the check.
hint-BodyState-unmarked = No sign of violence: +2 to the check.
hint-BodyState-violent = A victim of violence: the check is not changed.

hint-Climate-mild = Nights are cold without a fire.
hint-Climate-warm = Nobody rolls against the cold at night.
hint-Climate-winter = Nights are cold, and what was foraged does not grow back.

hint-DreadTable-printed = The book’s table, rolled with three exploding dice.
hint-DreadTable-errata = The publisher’s later table, rolled with three plain dice.

hint-Edition-revised = Health starts at 10, and fights have critical hits, aiming, shields and special attacks.
hint-Edition-classic = Health starts at 6, armour counts against every attack, and guns have more fire modes.

hint-HorrorModel-dread = Full stress brings dread until a rest, and may leave base stress and a quirk.
hint-HorrorModel-ticks = Each time that stress reaches its maximum, the character gets a lasting tick.

hint-Interval-stretch = Every 10 minutes.
hint-Interval-shift = Every 6 hours.
hint-Interval-day = Every 24 hours.


hint-Manner-reaction = Acts out of turn, with an action that you have saved.
    .year-zero = Shoots out of turn, from overwatch.
hint-Manner-walking = Acts while you walk. The walk costs no action, but the minimum roll rises.

hint-Movement-walk = Goes as many metres as your Walk value.
    .year-zero = The same as running.
hint-Movement-run = Goes as many metres as your Run value.
    .year-zero = A fast action: into the next zone, or up to someone.
hint-Movement-crawl = The only way to move while you are hunkered.
    .year-zero = A slow action, and the only way to move while prone or in a cramped zone.
hint-Movement-hunker = Gives some cover and makes your attacks harder, until you stand up.
    .year-zero = You drop prone, which costs no action.
hint-Movement-stand = Ends being hunkered, and takes an action.
    .year-zero = Gets up from the ground, which is a fast action.

hint-PlayMode-franchise = A campaign of many sessions, with experience points.
hint-PlayMode-flick = One story in three acts, with secret agendas and Survival Points.

hint-PoisonKind-lethal = Deals damage each round, and may kill.
hint-PoisonKind-paralysing = Paralyses for 10 minutes.
hint-PoisonKind-sleeping = Brings 6 hours of sleep.

hint-Protection-normal = Stops one normal hit.
hint-Protection-critical = Stops one hit, even a critical one.
hint-Protection-sticky = Stops a hit, and the attacker’s weapon gets stuck.
hint-Protection-bleeding = Stops a hit, and the attack causes no bleeding.
hint-Protection-poison = Stops a hit, and the attack does not poison.
hint-Protection-fire = Stops a hit, and the attack sets nobody on fire.
hint-Protection-reflective = Stops a hit, and the attacker takes one.
hint-Protection-shock = Stops a hit, and the attack does not leave its target Shocked.

hint-Range-engaged = Within arm’s reach.
hint-Range-short = In the same zone.
hint-Range-medium = In the next zone.
hint-Range-long = Up to four zones away.
hint-Range-extreme = More than four zones away.

hint-Recipient-self = Whoever has the rule, or uses the item or the spell.
hint-Recipient-other = The attacker, the victim or the target.
hint-Recipient-near = Everyone else who is near.


hint-School-damage = The school that rests on Strength.
hint-School-control = The school that rests on Willpower.
hint-School-transmutation = The school that rests on Deftness.
hint-School-healing = The school that rests on Conscientiousness.
hint-School-illusion = The school that rests on Quickness.
hint-School-divination = The school that rests on Apprehension.
hint-School-abjuration = The school that rests on Logic.
hint-School-conjuration = The school that rests on Charm.
hint-School-enchantment = The school that rests on Attractiveness.

hint-Situation-threatened = Gives up to 1 stress.
hint-Situation-friend-injured = Gives up to 1 stress.
hint-Situation-unnatural-sight = Gives up to 1 stress.
hint-Situation-friend-dies = Gives up to 2 stress.
hint-Situation-interrogated = Gives up to 2 stress.
hint-Situation-supernatural-being = Gives up to 2 stress.
hint-Situation-massacre = Gives up to 3 stress.
hint-Situation-tortured = Gives up to 3 stress.
hint-Situation-supernatural-event = Gives up to 3 stress.

hint-SpecialAttack-knockout = With a blunt weapon: the target falls unconscious, unless a Resistance roll cancels the hits.
hint-SpecialAttack-disarm = Knocks the weapon out of the target’s hand, unless their Strength or Deftness resists.
hint-SpecialAttack-coup-de-grace = Someone who is unconscious or asleep is left dying, with a level for each hit.

hint-Terrain-open = Quick to cross, and good for driving and hunting.
hint-Terrain-woods = Half the speed and short sight, but good for foraging and hunting.
hint-Terrain-hills = Half the speed.
hint-Terrain-mountains = Vehicles go at a third of their speed, and food is hard to find.
hint-Terrain-lake = Takes a boat, an aircraft or a road.
hint-Terrain-swamp = Vehicles go at a quarter of their speed, and foraging is harder.
hint-Terrain-ruins = Half the speed and short sight, and food is hard to find.

hint-Trigger-use = When it is used as an ability, an item or a spell.
hint-Trigger-fight-start = When whoever has the rule enters a fight.
hint-Trigger-turn-start = When their turn begins.
hint-Trigger-turn-end = When their turn ends.
hint-Trigger-time = Each time that the span under “{ name-every }” has passed.
hint-Trigger-hit = When their attack has wounded someone.
hint-Trigger-wounded = When they have been wounded.
hint-Trigger-down = When wounds leave them dying, broken or with no health.
hint-Trigger-rolled = When they have rolled a check.
hint-Trigger-ended = When the time of its condition runs out, but not when it is cured.

hint-Way-ground = Goes on roads and over land.
hint-Way-water = Keeps to rivers, lakes and the sea.
hint-Way-air = Flies over any terrain.

hint-Weather-fair = Hinders nobody.
hint-Weather-cloudy = Shortens sight after dark.
hint-Weather-heavy-rain = Shortens sight. Marching takes a Stamina roll, and driving loses 2 dice.

hint-Game-phase-six = Pools of six-sided dice, with stress and dread. Characters are built from templates, and magic is optional.
hint-Game-year-zero = Deadly survival horror. You can push a failed roll, which brings stress and may end in panic.
hint-Game-fright = The lightest of the three: three dice against Will, and a table of frights. The GM rules on all else.
