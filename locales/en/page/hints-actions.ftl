### Hints for what a character does on their turn.

## Attacks

hint-combat-attack = Rolls an attack, and works out the defence and the harm done.
hint-Attack-weapon = Leave it empty for the weapon in hand.
hint-Attack-unaware = The target does not see it coming, and cannot dodge or parry.
    .year-zero = The target does not see it coming and cannot block; at arm’s reach that adds 3 dice.
hint-Attack-manner =
    .phase-six = { hint-manner.phase-six }
    .year-zero = Pick “{ name-reaction }” to shoot from overwatch; otherwise leave it empty.
hint-PhaseSixAttack-mode = One that the weapon has; leave it empty for its usual one.
hint-PhaseSixAttack-distance = In metres, at most twice the weapon’s range; leave it empty if the target is in range.
hint-PhaseSixAttack-cover = What the target’s die must show to stop a hit: 4, 5 or 6.
hint-PhaseSixAttack-special = Revised edition: a knockout needs a blunt weapon, and a coup de grace a helpless target.
hint-PhaseSixAttack-massive = Revised edition: further actions put into one blow, for 3 dice each, up to your Strength.
hint-PhaseSixAttack-asleep = The target is asleep; only the GM can say so.
hint-YearZeroAttack-range = Only needed without a map; if empty, Engaged for a blow and Short for a shot.
hint-YearZeroAttack-maneuver = What you try in place of a plain attack; usually empty.
hint-YearZeroAttack-fast = Attacks as a fast action with 2 dice fewer; it needs Jab or Rapid Fire.
hint-YearZeroAttack-autofire = Fires a burst, and lets you fire on after a hit.
hint-YearZeroAttack-ammoDice = Only at tables that use them, and at most the weapon’s rate of fire.
hint-YearZeroAttack-large = A shot at something as big as a car gets 2 more dice.
hint-YearZeroAttack-small = A shot at a small target loses 2 dice.
hint-YearZeroAttack-dim = A shot in dim light loses 1 die.
hint-YearZeroAttack-unseen = A shot at someone hidden by cover or smoke loses 2 dice.
hint-YearZeroAttack-peeking = You stand by a door and shoot into the zone behind it.
hint-YearZeroAttack-dark = Pitch darkness costs 2 dice; only needed without a map.
hint-YearZeroAttack-ram = Hits the target with the vehicle that you drive, for half its hull in damage.

hint-combat-throw = Throws a grenade or another item, which may land off target.
hint-Throw-targets = Everyone whom it reaches if it lands where you aim.

hint-combat-aim = Spends actions to make the next attack better.
    .phase-six = Spends actions to make a critical hit likelier, in the revised edition.
    .year-zero = Spends a fast action for 2 more dice on the shot that follows.
hint-Aim-actions = Each lowers what a critical hit needs by 2, up to your Perception; 1 if empty.
hint-Aim-precise = Lowers the minimum roll instead, if the attack is the next thing that you do.
hint-Aim-telescopic = Takes a slow action and gives 3 dice; the weapon needs a scope.

hint-combat-brace = Rests your weapon on something to steady it, until you move or change weapons.
hint-Brace-release = Picks the weapon up again, which is free.

hint-combat-overwatch = Keeps your weapon trained in one direction, so that you can shoot first.
hint-Overwatch-text = Which way you are watching.
hint-Overwatch-release = Stops watching.

hint-combat-sneak = Rolls Stealth to creep up on someone and surprise them.
hint-Sneak-close = Creeps to within arm’s reach, which is harder but needed for a surprise blow.
hint-Sneak-watched = The target is on the lookout, and rolls against you.

## Moving and taking cover

hint-combat-move = Walks, runs, crawls, gets down or stands up.
    .year-zero = Moves to another zone, up to someone or away from them, or drops down or stands up.
hint-Move-movement =
    .phase-six = Hunkering gives some cover, but makes attacks harder and lets you only crawl.
    .year-zero = Running is a fast action and crawling a slow one; to hunker is to drop prone, for free.
hint-Move-distance = In metres; leave it empty to go as far as you can.
hint-Move-manner =
    .phase-six = A reaction moves out of turn with a saved action; otherwise leave it empty.
hint-Move-zone = A neighbouring zone; a driver or rider may pick one farther off, and rolls for it.
hint-Move-engage = Whom you go up to; with neither this nor a zone, you step back to Short range.
hint-Move-climb = How many zones an aircraft climbs, or descends with a minus sign.
hint-Move-dark = Running in pitch darkness takes a Mobility roll; only needed without a map.

hint-combat-set-cover = Says how well a character is covered, until they move.
hint-SetCover-cover =
    .phase-six = What a die must show to stop a hit: 4, 5 or 6, or 0 for no cover.
    .year-zero = For cover that is not in the list: the dice that it rolls to stop damage.
hint-SetCover-barrier = It rolls these dice to stop damage, like armour; leave it empty to come out of cover.

hint-combat-shield-block = Raises your shield as cover, for 2 actions and half your movement.
hint-ShieldBlock-lower = Lowers the shield again, which is free.

## Items, and anything else

hint-combat-ready = Takes a weapon in hand or puts armour on, or puts either away.
hint-Ready-stow = Puts it away or takes it off instead.
hint-Ready-offHand = Holds it beside your other weapon; both must be one-handed and of one type.

hint-combat-reload = Fills a weapon with ammunition again.
hint-Reload-weapon = Leave it empty for the weapon in hand.

hint-combat-use-item = Uses an item, such as a medicine, on yourself or someone else.
hint-UseItem-target = Leave it empty to use it on yourself.

hint-combat-act = Spends an action on anything that has no button of its own.
hint-Act-text = What you do, as the log will show it.
hint-Act-cost = How many actions it takes: 1, unless the GM enters another number.
hint-Act-trait = What to roll for it; leave it empty if it needs no roll.
hint-Act-slow = Takes your one slow action of the round in place of a fast one.
