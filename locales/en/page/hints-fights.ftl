### Hints for the course of a fight, for wounds and for zones.

## Turns

hint-combat-start = Sets the order of turns and begins round 1.
    .phase-six = Rolls initiative and begins round 1.
    .year-zero = Draws initiative cards and begins round 1.
hint-StartFight-characters = “{ common-everyone }” is all who are alive and there, hidden foes too.
hint-CardDraw-groups = NPCs who share one card and act together.
hint-CardDraw-surprise = Who catches the others off guard, and so picks a card.
hint-CardDraw-card = The card that they pick; if empty, the lowest, which goes first.
hint-CardDraw-ambushed = Those who walk into an ambush, and roll to notice it in time.
hint-CardDraw-wellPrepared = Makes the ambush harder to notice.

hint-combat-join = Gives latecomers a place in the order of turns.
hint-combat-leave = Takes a character out of the order of turns.
hint-combat-next-turn = Ends this turn and begins the next, or a new round after the last.
hint-NextTurn-turn = Pick “{ common-this-turn }”, so that a double click skips nobody.
hint-combat-end = Ends the fight for everyone.

hint-combat-exchange = Swaps your initiative card with someone who is still to act, before you do anything.
hint-ExchangeCards-target = Who has to act now in your place.

hint-combat-gain-action = Buys an action with a bonus die, or steals one with a destiny die.
hint-GainAction-target = Whom you steal it from; leave it empty to buy one.

## Wounds and conditions

hint-combat-wound = Deals wounds that no armour or cover can stop.
    .year-zero = Deals damage that no armour or cover can stop.
    .fright = Takes health from a character.
hint-Wound-wounds = How much health is lost.
    .phase-six = Each uses up a boost, or else costs 1 health.
hint-Wound-formula = Dice to roll in place of a fixed number, such as 1d6.
hint-Wound-is = Such as silver or fire; with any, resistances and weaknesses count.

hint-combat-heal = Gives health back, with no roll.
    .phase-six = Heals wounds or gives boosts, with no roll.
hint-Heal-wounds = How much health comes back.
hint-Heal-boosts = Each boost absorbs one later wound.

hint-combat-hit = Deals hits from a trap, a blast or the like, which cover and armour can stop.
hint-Hit-hits = Tick it to say what each target is hit by.
hint-Hit-cover = What a die must show to stop a hit: 4, 5 or 6, or empty for no cover.
hint-Hit-source = What hits them, as the log will show it.
hint-Hits-count = How many hits each target takes.
hint-Hits-wounds = Wounds for each hit; 1 if empty.
    .year-zero = Damage for each hit; 1 if empty.
hint-Hits-conditions = The conditions that the hits cause, each with its level.
    .phase-six = The conditions that the hits cause if they wound, each with its level.
hint-Hits-formula = Dice such as 1d6, in place of a fixed number of hits.
hint-Hits-woundsFormula = Dice such as 1d3, in place of a fixed amount for each hit.

hint-combat-first-aid = Treats someone who is hurt.
    .phase-six = Rolls First Aid to treat wounds, stop bleeding or save someone who is dying.
    .year-zero = Rolls Healing to get someone who is broken back up, or to treat a critical injury.
hint-FirstAid-patient = Leave it empty to treat yourself.
hint-FirstAid-item = The bandage or kit to use; if empty, your first that is not used up.
hint-FirstAid-trait = What to roll in place of First Aid, such as a knowledge of medicine.
hint-FirstAid-bareHanded = Saves your bandages and kits for later.
hint-FirstAid-injury = The critical injury to treat; if empty, being broken comes first, then the most urgent.
hint-FirstAid-care = Nurses someone sick, or once a day speeds up the healing of their injuries.

hint-combat-set-condition = Gives a character a condition, or changes its level.
hint-SetCondition-level = How bad it is; 1 if empty.
hint-SetCondition-lasts = Ends it by itself once this much time has passed in the game.

## Zones

hint-combat-set-map = Lays out the place as zones and the ways between them, for everyone to see.
hint-Map-zones = Each is a room, a corridor or a patch of ground; with none, the map is removed.
hint-Map-borders = The ways between zones; two zones with none have a wall between them.
hint-Zone-cluttered = Moving in takes a Mobility roll.
hint-Zone-dimlyLit = Hinders sight, and shots into it lose 2 dice.
hint-Zone-cramped = One can only crawl here.
hint-Zone-dark = Attacks lose 2 dice, and running takes a Mobility roll.
hint-Border-door = Blocks sight, and takes a fast action to open.
hint-Border-locked = Nobody gets through without breaking the door.
hint-Border-health = The damage that a locked door takes before it gives; 5 if empty.
hint-Border-armour = The dice that the door rolls to stop damage.

hint-combat-place = Puts characters in a zone or right next to someone, at no cost.
hint-Place-zone = Leave it empty to keep them in their zone.
hint-Place-engage = Whom they stand within arm’s reach of, if anyone.

hint-combat-break-door = Attacks a locked door until it gives.
hint-BreakDoor-zone = The zone behind the door.
