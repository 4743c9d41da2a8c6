## Conditions

about-condition-dying = They cannot act, and roll Resistance at the start of each round of a fight. A failure adds a level, as do most new wounds in the revised edition, and at level 6 they die. It ends when a wound is healed, or with First Aid that has as many successes as the level.
about-condition-unconscious = They cannot act, and lose any spell that they concentrate on. They roll Willpower at the start of each round of a fight, and wake with as many successes as the level.
about-condition-shocked = Their checks have one die fewer for each level. They roll Endurance at the start of each round of a fight. Each success takes off a level, and at 0 it ends.
about-condition-burning = The minimum roll for Perception and for attacks rises by the level. No roll ends it: the GM does, once the fire is out.
about-condition-bleeding = They roll Endurance at the start of each round of a fight, and a failure costs one wound for each level. Successful First Aid ends it.
about-condition-poisoned = The minimum roll of their checks rises by the level. They roll Resistance at the start of each round of a fight. Each success takes off a level, and at 0 it ends.
about-condition-hunkered = They can only crawl, and have cover: a die for each hit stops it on a 6. The minimum roll rises by 1 for attacks, Evasion, and physical attributes and their skills. It ends when they stand up, which takes an action.
about-condition-calming = They have just done something to lower their stress, and cannot do so again yet. It changes no roll, and ends after one hour of game time.
about-condition-dread = Their stress is at its maximum: calming down does nothing, and any new stress rolls another dread effect. A rest of 6 hours ends it, unless base stress is above the maximum. If the stress test of that rest fails, they gain 1 base stress and a quirk.
about-condition-dread-none = This roll on the dread table adds no effect. Dread itself lasts until a rest.
about-condition-dread-nausea = Dread makes them feel sick and unsteady. The table plays this; the server changes no roll. It ends after as many hours as one die less Resistance, and lasts at least one.
about-condition-dread-anxiety = Dread leaves them afraid of what may come next. The table plays this; the server changes no roll. It ends after as many hours as one die less Resistance, and lasts at least one.
about-condition-dread-shock = Dread leaves them numb and slow to respond. This is not the condition Shocked, which costs dice. The table plays this; the server changes no roll. It ends after as many hours as one die less Resistance, and lasts at least one.
about-condition-dread-panic = Dread makes them want to get away at any cost. The table plays this; the server changes no roll. It ends after as many hours as one die less Resistance, and lasts at least one.
about-condition-dread-confusion = Dread keeps them from thinking clearly. The table plays this; the server changes no roll. It ends after as many hours as one die less Resistance, and lasts at least one.
about-condition-dread-hallucinations = Dread makes them see and hear things that are not there. The table plays this; the server changes no roll. It ends after as many hours as one die less Resistance, and lasts at least one.
about-condition-dread-blindness = Dread leaves them unable to see. The table plays this; the server changes no roll. It ends after as many hours as one die less Resistance, and lasts at least one.

## Options

about-option-best = Spend the protection that stops the most hits, with no further question. It comes back after the fight.
about-option-bonus-die = Spend a bonus die to add one die to this roll, at the same minimum roll. Bonus dice come back after a rest.
about-option-destiny-die = Spend a destiny die to add one die that succeeds on 4 or more, whatever the difficulty. Destiny dice come back after a rest.
about-option-reroll = Spend a reroll to throw all dice of this roll again, added ones too. The new result counts. Rerolls come back after a rest.
about-option-destiny-reroll = Spend a destiny die to throw all dice of this roll again. The new result counts. In the revised edition every die then succeeds on 4 or more.
about-option-own = Type a quirk or tick of your own for the sheet. It changes no roll unless the GM gives it modifiers.
about-option-later = The quirk or tick goes on the sheet with no name. The GM can fill it in later.
about-option-roll = The server rolls on the table of ticks and writes the result on the sheet.
about-option-dodge = Spend an action to roll Evasion against a melee attack. One success avoids all of its hits. In the revised edition each hit raises the minimum roll by 1.
about-option-parry = Spend an action to roll the attack dice of the melee weapon in hand. Each die that succeeds removes one normal hit. Critical hits cannot be parried.
about-option-shield-parry = Spend an action to use the shield as cover against this attack, even a shot. A die is rolled for each hit, and stops it if it reaches the shield's cover value.
about-option-buy-action = Spend a bonus die to gain one action. You are then asked how to react with it.
about-option-steal-action = Spend a destiny die to take one action from the attacker, now or from their next turn. You are then asked how to react with it.
about-option-no-reaction = No action and no die is spent. Cover and protection still count against the hits.
about-option-no-more = Keep the protection that is left for later attacks. The hits that have not been stopped cause wounds.
about-option-as-written = The server applies the spell's usual effect. The GM adds the side effect.
about-option-withhold = The server leaves out the spell's usual effect, and the GM says what happens instead. The arcana stay spent.
about-option-take-up = Both sides roll Spell Casting. The loser takes the difference in successes as wounds.
about-option-decline = There is no duel, and nobody rolls or is hurt.
about-option-near = The store of arcana is close to the spell that went wrong, so a roll is made for it. It may lose arcana and explode, which hurts those around it.
about-option-far = The spell that went wrong does not reach the store of arcana. Nothing is rolled for it.
about-option-nobody-else = No further character is added to those whom the explosion hits.

## Items

about-item-idle-shield = It has no effect in this edition, which has no rules for shields.

## Rites

about-rite-blessing = Blesses an item, or breaks a curse.
about-rite-consecration = Hands an item over to the god.
about-rite-invocation = Asks for a higher work.
about-rite-lesser-request = Asks for a lesser work.
about-rite-quick-prayer = Raises an attribute or a skill for some minutes.
about-rite-service = Earns grace for each who takes part.
about-rite-silent-devotion = Earns grace, once a day.
