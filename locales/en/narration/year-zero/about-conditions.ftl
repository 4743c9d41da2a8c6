## Fights

about-condition-broken = At 0 health they are helpless and cannot act, and further damage from attacks causes critical injuries. It ends when they have health again. First aid gives 1 for each success of a Healing roll, and 1 usually comes back by itself after a shift (6 hours).
about-condition-prone = They lie on the ground and can only crawl, which is a slow action. Their close attacks get -2 dice, and close attacks against them get +2. Standing up ends it and takes a fast action.
about-condition-grappled = They are held and can only try to break free: a slow action and an opposed Melee roll. It also ends when the holder lets go, either of them is broken, or the fight ends.
about-condition-grappling = They hold someone, and their only action is an unarmed attack on that opponent, as a fast action. It ends when they let go, which is free, or the other breaks free. It also ends when either is broken or the fight ends.
about-condition-encumbered = They carry more than their carry limit. The table plays this; the server changes no roll. It ends when their load is within the limit again.

## Panic

about-condition-trembling = Rolls that use Agility get -2 dice. It ends when their stress is back at 0, as after a stretch (10 minutes) of rest in a safe place.
about-condition-frozen = They can take no action, not even a block. It ends after their next turn, or outside a fight after a round (10 seconds).
about-condition-seeking-cover = They can only move, take cover or struggle in a grapple. As it begins they lose 1 stress, and other player characters in Short range gain 1. It ends after their next turn, or outside a fight after a round (10 seconds).
about-condition-screaming = They can take no action. As it begins they lose 1 stress, and player characters who hear them roll for panic. It ends after their next turn, or outside a fight after a round (10 seconds).
about-condition-fleeing = They cannot attack or aim, and the table plays where they run. As it begins they lose 1 stress, and player characters who hear them roll for panic. It ends when their stress is back at 0, as after a stretch (10 minutes) of rest in a safe place.
about-condition-berserk = They can only attack, move and ready weapons, and the table plays whom they attack. Player characters who see it begin roll for panic. It ends when they or their target are broken, or when their stress is back at 0.
about-condition-catatonic = They are helpless and cannot act. It ends when their stress is back at 0, as after a stretch (10 minutes) of rest in a safe place.

## Critical injuries

about-condition-winded = This critical injury changes no roll and is over at once.
about-condition-stunned = This critical injury changes no roll and is over at once.
about-condition-crippling-pain = This critical injury changes no roll and is over at once.
about-condition-sprained-ankle = Mobility rolls get -2 dice, and moving on foot takes a slow action in place of a fast one. It ends with a successful Healing roll. A second one counts separately.
about-condition-blood-in-eyes = Observation and Marksmanship rolls get -2 dice. It ends with a successful Healing roll. A second one counts separately.
about-condition-concussion = Mobility rolls get -2 dice. It heals in D6 days; a second one counts separately, with its own healing time.
about-condition-severed-ear = Observation rolls get -2 dice. It heals in D6 days; a second one counts separately, with its own healing time.
about-condition-broken-toes = Moving on foot takes a slow action in place of a fast one. It heals in D6 days; a second one counts separately, with its own healing time.
about-condition-broken-hand = One arm is unusable, so they cannot use two-handed weapons. It heals in D6 days; a second one counts separately, with its own healing time.
about-condition-knocked-out-teeth = Persuasion rolls get -2 dice. It heals in D6 days; a second one counts separately, with its own healing time.
about-condition-impaled-thigh = Moving on foot takes a slow action in place of a fast one. It heals in 2D6 days; a second one counts separately, with its own healing time.
about-condition-slashed-shoulder = One arm is unusable, so they cannot use two-handed weapons. It heals in D6 days; a second one counts separately, with its own healing time.
about-condition-broken-nose = Persuasion and Observation rolls get -1 die. It heals in D6 days; a second one counts separately, with its own healing time.
about-condition-crotch-hit = Each Mobility or Melee roll does 1 damage to them. It heals in D6 days; a second one counts separately, with its own healing time.
about-condition-broken-ribs = Mobility and Observation rolls get -2 dice. It heals in 2D6 days; a second one counts separately, with its own healing time.
about-condition-gouged-eye = Marksmanship and Observation rolls get -2 dice. It heals in 2D6 days; a second one counts separately, with its own healing time.
about-condition-busted-kneecap = Moving on foot takes a slow action in place of a fast one. It heals in 2D6 days; a second one counts separately, with its own healing time.
about-condition-broken-arm = One arm is unusable, so they cannot use two-handed weapons. It heals in 2D6 days; a second one counts separately, with its own healing time.
about-condition-broken-leg = Moving on foot takes a slow action in place of a fast one. It heals in 2D6 days; a second one counts separately, with its own healing time.
about-condition-crushed-foot = Moving on foot takes a slow action in place of a fast one. It heals in 3D6 days; a second one counts separately, with its own healing time.
about-condition-crushed-elbow = One arm is unusable, so they cannot use two-handed weapons. It heals in 3D6 days; a second one counts separately, with its own healing time.
about-condition-punctured-lung = Stamina and Mobility rolls get -2 dice. Every 6 hours they must pass a death save with Stamina or die; a successful Healing roll, which takes as long, ends the saves. It heals in D6 days; a second one counts separately, with its own healing time.
about-condition-bleeding-gut = Each Mobility or Melee roll does 1 damage to them. Every 6 hours they must pass a death save with Stamina or die; a successful Healing roll, which takes as long, ends the saves. It heals in D6 days; a second one counts separately, with its own healing time.
about-condition-ruptured-intestines = They roll Stamina at once against a disease with 6 dice. Every 6 hours they must pass a death save with Stamina or die; a successful Healing roll, which takes as long, ends the saves. It heals in 2D6 days; a second one counts separately, with its own healing time.
about-condition-busted-kidney = Mobility rolls get -2 dice, and moving on foot takes a slow action in place of a fast one. Every day they must pass a death save with Stamina or die; a successful Healing roll at -1, which takes a day, ends the saves. It heals in 2D6 days; a second one counts separately, with its own healing time.
about-condition-severed-arm-artery = One arm is unusable, so they cannot use two-handed weapons. Every 10 minutes they must pass a death save with Stamina or die; a successful Healing roll at -1 makes that 6 hours, and a second ends the saves. It heals in D6 days; a second one counts separately, with its own healing time.
about-condition-severed-leg-artery = Moving on foot takes a slow action in place of a fast one. Every 10 minutes they must pass a death save with Stamina or die; a successful Healing roll at -1 makes that 6 hours, and a second ends the saves. It heals in D6 days; a second one counts separately, with its own healing time.
about-condition-severed-arm = One arm is unusable, so they cannot use two-handed weapons. Every 6 hours they must pass a death save with Stamina or die; a successful Healing roll at -1, which takes as long, ends the saves. The loss is permanent, and a second one counts separately.
about-condition-severed-leg = Moving on foot takes a slow action in place of a fast one. Every 6 hours they must pass a death save with Stamina or die; a successful Healing roll at -1, which takes as long, ends the saves. The loss is permanent, and a second one counts separately.
about-condition-cracked-spine = They are helpless and cannot act, unless the GM allows a deed that needs no limbs. It is permanent unless a Healing roll, which takes a shift (6 hours), succeeds within its healing time. Once treated, it heals in 3D6 days; a second one counts separately, with its own healing time.
about-condition-ruptured-jugular = Stamina rolls get -1 die. Every round they must pass a death save with Stamina or die; each successful Healing roll at -1 improves that by a step: to 10 minutes, to 6 hours, then to no more saves. It heals in 2D6 days; a second one counts separately, with its own healing time.
about-condition-ruptured-aorta = Stamina rolls get -2 dice. Every round they must pass a death save with Stamina or die; each successful Healing roll at -2 improves that by a step: to 10 minutes, to 6 hours, then to no more saves. It heals in 3D6 days; a second one counts separately, with its own healing time.
about-condition-disemboweled = This critical injury kills at once. There is no death save and no treatment.
about-condition-crushed-skull = This critical injury kills at once. There is no death save and no treatment.
about-condition-pierced-head = This critical injury kills at once. There is no death save and no treatment.
about-condition-impaled-heart = This critical injury kills at once. There is no death save and no treatment.

## Hazards

about-condition-burning = Each round the fire rolls as many dice as the level: each six does 1 damage, and the level then rises by 1. It ends when a roll does no damage or they enter water. A Mobility roll as a slow action also puts it out, with +2 dice for a blanket.
about-condition-mortal-burns = Fire has broken them. Each round they die unless they pass a death save with Stamina. Successful first aid with Healing ends it.
about-condition-swimming = They roll Stamina each stretch (10 minutes), and go under on a failure. Anyone helpless or in metal armour sinks with no roll. The GM ends it when they leave the water.
about-condition-underwater = They roll Stamina each round to hold their breath. If they fail or are helpless, they start to drown. The GM ends it when they reach air.
about-condition-drowning = They take 1 damage each round. Once broken, they die after a stretch (10 minutes). The GM ends it when they are rescued.
about-condition-poisoned = They take 1 damage each round. Once broken, they roll Stamina against the poison: a success ends it, and a failure kills them. The GM ends it sooner if they get an antidote.
about-condition-paralysed = They are helpless and cannot act. It ends after a stretch (10 minutes), or when the GM ends it for an antidote.
about-condition-asleep = They are helpless and cannot act. They wake after a shift (6 hours), or when the GM says so.
about-condition-sick = They do not heal damage by themselves, and roll Stamina against the disease each day: a failure does 1 damage, and a success ends it. Once broken, they die after a day unless someone cares for them. A carer rolls Healing with +2 dice in their place.
about-condition-cold = They roll Stamina each stretch, shift or day, as the GM has set. A failure gives 1 damage and 1 stress, and makes them hypothermic. The GM ends it when they get warm.
about-condition-hypothermic = They do not recover from damage or stress by themselves. If they are broken when the next roll against the cold is due, they die. It ends when they get warm: at a camp fire or in a shelter on a journey, or when the GM says so.
about-condition-hungry = This changes no roll yet, but after a day they are starving. A meal ends it.
about-condition-starving = They do not heal damage by themselves, and take 1 damage each week. Once broken, they die after a week. A meal ends it.
about-condition-dehydrated = They do not recover from damage or stress by themselves. The GM ends it when they have had enough to drink.
about-condition-sleepless = This changes no roll yet, but after a day they are sleep deprived, or after two as a Light Sleeper. A shift (6 hours) of sleep ends it.
about-condition-sleep-deprived = Neither time nor a safe rest lowers their stress. If panic makes them catatonic, they fall asleep. A shift (6 hours) of sleep ends it.
about-condition-lice = They gain 1 stress each day, and lice caught in camp keep them from sleeping for the first day. A successful Healing roll, which takes a stretch (10 minutes), ends it.

## Vehicles and mounts

about-condition-wrecked = The vehicle has 0 hull and cannot move; an aircraft in flight crashes. A shift (6 hours) of repairs restores 1 hull for each success of a Crafting roll, which ends it.
about-condition-destroyed = The vehicle cannot move and no longer gives cover to those inside. No repair ends this; only the GM can.
about-condition-engine-disabled = The vehicle cannot be driven, and an aircraft sinks one zone each round. A successful Crafting roll, which takes a shift (6 hours), repairs it.
about-condition-broken-axle = The vehicle cannot move. A successful Crafting roll, which takes a shift (6 hours), repairs it.
about-condition-busted-gearbox = The vehicle cannot move. A successful Crafting roll, which takes a shift (6 hours), repairs it.
about-condition-blown-tire = The vehicle cannot move. A successful Crafting roll with +2 dice, which takes a shift (6 hours), repairs it.
about-condition-bogged-down = The vehicle cannot move. A successful Force roll, which takes a shift (6 hours), frees it. On a journey a second working vehicle tows it out with the task Repair and no roll.
about-condition-dirty-fuel = The tank has been emptied, and the vehicle cannot move. It ends when the tank is filled again, which on a journey is done from the party's spare fuel.
about-condition-windshield-shattered = Rolls to drive the vehicle get -1 die for each level. A successful Crafting roll, which takes a shift (6 hours), repairs it.
about-condition-wheel-blown = Rolls to drive the vehicle get -2 dice for each level. A successful Crafting roll, which takes a shift (6 hours), repairs it.
about-condition-lame = The mount was ridden too hard and cannot be ridden. It lasts until the GM ends it.
about-condition-skidding = The driver has lost control of the vehicle and can take no action. It ends after their next turn, or outside a fight after a round (10 seconds).
