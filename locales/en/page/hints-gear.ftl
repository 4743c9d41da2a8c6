### Hints for items, weapons and armour.

## Getting and giving

hint-character-add-item = Puts an item on a character’s sheet.
hint-AddItem-item = Tick it to pick one from a pack or describe your own.
hint-character-remove-item = Strikes an item off a character’s sheet.
hint-RemoveItem-refund = Gives the price back; players can only do so while building the character.
hint-character-give-item = Moves an item from one character’s sheet to another’s.
hint-GiveItem-target = Who gets it.

hint-character-pay = Spends money, or moves it to another character.
hint-Pay-character = Who pays; the GM leaves it empty to hand out money.
hint-Pay-target = Who gets the money; leave it empty to just spend it.

hint-character-share-supply = Hands part of your food, batteries or ammunition to someone else.
hint-ShareSupply-target = Who gets it.
hint-ShareSupply-amount = How many points of its supply rating, from 1 to all.

hint-character-repair = Rolls Crafting to mend gear, armour or a vehicle, outside a fight.
hint-Repair-item = Leave it empty to work on a vehicle.
hint-Repair-target = The vehicle, or the item’s owner if it is not yours.
hint-Repair-part = For a vehicle, such as “hull” or “armour”; if empty, whatever stops it comes first.

## Any item

hint-Item-entry = Starts from an item in a pack; what you fill in here replaces its values.
hint-Item-concealment = The higher it is, the easier the item is to spot.
hint-Item-charges = How many uses are left; leave it empty if it never runs out.
hint-Item-firstAid = Makes it a bandage or a kit for first aid.
hint-Item-weight =
    .phase-six = In kilograms.
    .year-zero = How many ordinary items it counts as against the carry limit.
hint-Item-encumbrance = Taken off Evasion while it is worn or in hand.
hint-Item-ready = Whether it is worn or in hand; if empty, armour and a first weapon are.
hint-Item-effect = What happens when it is used or thrown; for a weapon, what it does to a victim whom it wounds.
hint-Item-bonus = The gear dice that it adds to a roll while it is undamaged.
hint-Item-wear = How much of its bonus or armour rating it has lost; usually 0.
hint-Item-supply = How much is left of something that runs out, such as food or ammunition.
hint-Item-food = Its supply can be eaten.
hint-Item-backpack = Doubles the carry limit.
hint-Item-atHand = Up to three weapons can be drawn as a fast action; if empty, the first three.
hint-Item-artifact = Binds a spell in it; only the GM can write this.
hint-Item-store = Lets it hold arcana; only the GM can write this.
hint-Item-sanctity = Makes it blessed, consecrated or a relic; only the GM can write this.
hint-Item-fishing = Lets its owner fish on a journey.
hint-Item-tent = Helps with making camp on a journey.
hint-Item-sturdy = A tool that can block a weapon, such as a shovel.
hint-FirstAidKit-dice = Extra dice for the First Aid roll.
hint-FirstAidKit-boosts = Classic edition: the boosts that it gives; 1 if empty.

## What an item does when it is used

hint-Effect-hits = Hits like a grenade’s, which cover and armour can stop.
hint-Effect-wounds = Harm that neither cover nor armour stops, as a number or dice such as 1d6.
hint-Effect-heals = Health that comes back, as a number or dice such as 1d6.
hint-Effect-boosts = { hint-Heal-boosts }
hint-Effect-stress = Stress that it gives, or takes away with a minus sign.
hint-Effect-conditions = The conditions that it causes, each with its level.
hint-Effect-lasts = Ends its conditions and modifiers after this long.
hint-Effect-quirk = A quirk or a tick that it leaves; only the GM can write this.
hint-Effect-lastsSeconds = Dice for how long the conditions last, such as 2d6, in place of a fixed time.
hint-Effect-recoverySeconds = How often the victim rolls Will to shake off a fright’s conditions.
hint-Effect-recoveryModifier = Added to those Will rolls; a minus makes them harder.
hint-Effect-recoveryByHt = The victim rolls HT for it, in place of Will.
hint-Effect-fatigue = Fatigue that the victim loses, as a number or dice such as 1d6.
hint-Effect-traitPoints = Leaves a lasting trait worth this many points, which the GM then names.
hint-Effect-to = If empty, the target of an item, a spell or an ability, and otherwise the rule’s bearer.
hint-Effect-within = With “{ name-near }”: a number of metres, or a range such as short.
hint-Effect-only = It reaches only those who have all of these tags or conditions.
hint-Effect-except = It spares those who have any of these tags or conditions.
hint-Effect-check = The victim rolls, and success and failure each have their own effect.
hint-Effect-modifiers = The values that it raises while it lasts, or lowers with a minus sign; each is a number or dice.
hint-Effect-adjust = Adds to counters such as bonus dice or arcana, or takes from them with a minus sign.
hint-Effect-table = A table from a pack that is rolled on for the victim.
hint-Effect-attack = Its bearer attacks, and the victim can defend as usual.
hint-Effect-stressTest = The victim rolls to take less stress.
hint-Effect-dread = Plunges the victim into dread, with no test.
hint-Effect-panic = The victim rolls a die plus their stress, and may panic.
hint-Effect-fright = A fright check, for a victim who has a Will.
hint-Effect-injury = The victim rolls for a critical injury.
hint-Effect-kills = The victim dies at once.
hint-Effect-also = They follow this one, and can reach others.
hint-Effect-stressFormula = Dice such as 1d3, in place of a fixed amount of stress.
hint-Effect-boostsFormula = Dice such as 1d3, in place of a fixed number of boosts.
hint-Effect-conditionFormulas = Conditions, each with dice such as 1d3 for its level.

## Weapons

hint-Weapon-modes = The ways in which it can attack; melee if none is given.
hint-Weapon-type =
    .phase-six = Such as pistol; two weapons of one type can be held together.
    .year-zero = Such as “pistol” or “rifle”, for specialties that favour one type.
hint-Weapon-damagePotential = Revised edition: extra dice for each attack.
hint-Weapon-wounds = Wounds for each hit; 1 if empty.
hint-Weapon-bonusWounds = Classic edition: wounds added once to an attack that hits.
hint-Weapon-range = In metres; if empty, a blow reaches 1 and a shot has no limit.
hint-Weapon-capacity = The rounds that it holds; leave it empty not to count them.
hint-Weapon-loaded = The rounds that are in it now; with no number, it is full.
hint-Weapon-rounds = Classic edition: rounds used by anything but a single shot; 3 if empty.
hint-Weapon-reloadActions = How many actions reloading takes; 1 if empty.
hint-Weapon-readyActions = How many actions drawing it takes; 1 if empty, and 0 draws it in the attack.
hint-Weapon-recoilCompensation = Revised edition: taken off the 2 that each shot in a row adds to the minimum roll.
hint-Weapon-accuracy = Lowers the minimum roll of its attacks.
hint-Weapon-conditions =
    .phase-six = The conditions that it causes when it wounds, each with its level.
hint-Weapon-blunt = It can knock someone out.
hint-Weapon-bow = A bow or a sling, which is loaded for each shot.
hint-Weapon-dice = For a foe: the dice that it attacks with, in place of its skill.
hint-Weapon-natural = Part of the body, like claws, and so always ready.
hint-Weapon-modifications = What is fitted to it, such as a sight; their values add to the weapon’s.
hint-Weapon-offHand = It is held as the second of two weapons.
hint-Weapon-stuck = It is stuck in someone’s armour, and must be pulled free.
hint-Weapon-damage = What a hit with one success deals; 1 if empty.
hint-Weapon-reach = The farthest that it can attack; Engaged, or arm’s reach, if empty.
hint-Weapon-rateOfFire = The most ammo dice that one attack can add.
hint-Weapon-scope = A telescopic sight, which allows a slow aim for 3 dice.
hint-Weapon-dropped = It lies on the ground, and picking it up takes an action.
hint-Weapon-targeting = For a vehicle’s weapon: no penalty in a chase, and with its own dice it needs no gunner.

hint-character-modify-weapon = Fits something such as a sight to a weapon, or takes it off.
hint-ModifyWeapon-modification = Tick it to fit one; its numbers are added to the weapon’s.
hint-ModifyWeapon-remove = The name of a modification to take off instead.
hint-Modification-damagePotential = Revised edition: more dice for each attack.
hint-Modification-piercing = Ignores this much more of the target’s protection.
hint-Modification-wounds = More wounds for each hit.
hint-Modification-bonusWounds = Classic edition: more wounds, once for an attack that hits.
hint-Modification-range = Metres added to the weapon’s range.
hint-Modification-capacity = Rounds added to what the weapon holds.
hint-Modification-reloadActions = A minus makes reloading quicker.
hint-Modification-readyActions = A minus makes drawing it quicker.
hint-Modification-recoilCompensation = Revised edition: makes shots in a row easier.
hint-Modification-accuracy = Lowers the minimum roll further.
hint-Modification-concealment = Makes the weapon easier to spot, or harder with a minus sign.
hint-Modification-conditions = Further conditions that the weapon causes when it wounds, each with its level.
hint-Modification-critical = Added to the 11 that a critical hit needs, so a minus makes one likelier.

## Armour

hint-Armour-protection = One row for each hit that it can stop in a fight; some kinds do more besides.
hint-Armour-classicProtection = Classic edition: the hits that it stops in every attack; if empty, one for each row above.
hint-Armour-cover = Makes it a shield whose cover stops a hit on this roll or more: 4, 5 or 6.
hint-Armour-rating = The dice that it rolls to stop damage while it is undamaged.
hint-Armour-heavy = Its encumbrance makes casting spells harder.
hint-Armour-shield = Counts as a shield even if it gives no cover.
hint-Armour-metal = Its wearer sinks in deep water.
hint-Armour-helmet = Its rating adds to that of body armour.
