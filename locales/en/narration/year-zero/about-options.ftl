## Rolls and fights

about-option-push = Gain 1 stress and its die, and roll again every die that shows neither 1 nor 6. A new 1 on a stress die causes a panic roll. Each 1 on a gear die lowers that gear's bonus by 1.
about-option-seen = Each of them rolls Insight against 2 stress for a death, or 1 for a lethal injury. Each success prevents a point.
about-option-not-seen = Nobody rolls, and nobody gains stress.
about-option-push-all = Gain 1 stress and its die, and roll again every die that does not show 1. The sixes are rolled again too, so successes can be lost. Panic and damage to gear work as in any push.
about-option-survival-point = Spend 1 Survival Point to add one success to this roll. It gives no stress.
about-option-none = Pass on what is offered, and play goes on without it.
about-option-reroll = Roll the panic die once more, at no cost. The new result counts, even if it is worse.
about-option-block = Roll to hold the opponent off: against a close attack, a fast action and Melee cancel one of their successes for each of yours; in a chase, Force or a driving roll gains one range and puts something in their way.
about-option-dodge = Spend a fast action to roll Mobility against this attack. Each success cancels one of the attacker's.
about-option-fire = Spend the slow action to shoot from overwatch before the enemy attacks. If the enemy is on overwatch too, an opposed Marksmanship roll decides who is first.
about-option-dive = Roll Mobility, which costs no action. On a success the bodyguard takes the hit in place of its target.
about-option-rise = Roll Stamina, with no push. Each success restores 1 health, and one is enough to be no longer broken.
about-option-damage = Use one success of the ammo dice to add 1 damage to this hit.

## Chases

about-option-flee = The prey rolls Mobility, and each success widens the gap by one range. If it is past Extreme once both sides have moved, the prey escapes.
about-option-pursue = The pursuer rolls Mobility, and each success narrows the gap by one range. At Engaged range they may attack, or overtake with successes to spare.
about-option-go-on = Make the chosen maneuver, with whatever this round's obstacle adds to it.
about-option-cancel = Make no maneuver this round, and so risk no failed roll for it. The other side can still make theirs.
about-option-shove = Roll Force to get past the old man. If it fails, so does this round's maneuver.
about-option-give-alms = Pay 1 from your money. The old man lets go with no roll, and the maneuver goes ahead.
about-option-ram = Attack with the vehicle, with a Mobility roll. The base damage is half its hull, and the target cannot block.
about-option-unarmed = Attack with bare hands, with a Melee roll. A hit does 1 damage, and 1 more for each further success.
about-option-escape = The prey gets away unseen, and the chase ends.
about-option-overtake = Pass the prey and make no attack. The sides change roles, and the spare successes become the lead.
about-option-sneak-attack = Give up the escape to attack the unaware pursuers from this range. The chase then goes on from there.

## Chase maneuvers

about-maneuver-flee = The prey rolls Mobility, and each success widens the gap by one range. If it is past Extreme once both sides have moved, the prey escapes.
about-maneuver-pursue = The pursuer rolls Mobility, and each success narrows the gap by one range. At Engaged range they may attack, or overtake with successes to spare.
about-maneuver-hide = The prey rolls Stealth against the pursuer's Observation, with -2 dice at Medium range and +2 at Extreme. On a success they escape or make a sneak attack. It cannot be done nearer than Medium.
about-maneuver-block = The prey rolls Force, or Mobility at the wheel, to bar the way. A success gains one range. The pursuer must then pass the same kind of roll to make their maneuver.
about-maneuver-cut-off = The pursuer makes an opposed Mobility roll, with -2 dice from Long range or farther. A success brings them to Engaged range. A failure puts them at Extreme range, and if they were there already the prey escapes.
about-maneuver-stand-and-shoot = The side stops and gains no ground this round. Each of them who has a ranged weapon that reaches may make one attack.
about-maneuver-other = The side makes no chase roll and gains no ground. They may take ordinary actions, and the GM says what comes of them.

## Journeys

about-option-march-and-watch = March with the party and be its lookout in the same shift. The lookout rolls Observation to see others first. Only one traveller can keep watch.
about-option-stop = The party stays in this hex and travels no farther this shift.
about-option-wait = The party stays together. Waiting for the slow costs one hex. If someone is not moving at all, nobody travels this shift.
about-option-leave-behind = The party travels on. Those left behind are off the journey until the GM adds them again.
about-option-pulled-out = They are no longer under water, and stay with the party.
about-option-swept-away = They leave the journey and are still under water. They can drown unless the GM ends that condition.
about-option-show = The party meets the others openly. It costs nothing, and the table plays the meeting.
about-option-back-off = The party avoids the meeting. The way round costs one hex of travel off the road.
about-option-ambush = The party hides to attack first. The server rolls nothing yet; the GM starts the fight as an ambush.
about-option-go-hungry = Eat nothing and risk no disease. They are starving until their next meal, and do not heal damage by themselves.
about-option-eat-plants = One ration of raw plants counts as the meal. They roll Stamina against a disease with 3 dice, and fall sick if they fail.
about-option-eat-meat = One ration of raw meat counts as the meal. They roll Stamina against a disease with 6 dice, and fall sick if they fail.
about-option-nothing = No item is lost or broken.

## The tasks of a shift

about-task-march = Walk or ride 2 hexes of road or open country, or 1 of other terrain. On foot, heavy rain and a day's third or fourth shift take a Stamina roll. A third shift in the saddle takes a Mobility roll, or the mount goes lame.
about-task-drive = Drive the vehicle as many hexes as its speed, and fewer in rough terrain or off the road at night. The driver rolls Mobility, and a failure causes a mishap. Passengers can keep watch, rest or sleep.
about-task-keep-watch = When the party meets someone, the lookout rolls Observation. On a success the party may show itself, back off or lay an ambush. Only one traveller keeps watch, and may march at the same time.
about-task-forage = Roll Survival, modified by the terrain. Each success brings one ration of raw plants. Each recent shift of such work in this hex gives -1 die.
about-task-find-water = Roll Survival, modified by the terrain. Each success brings one ration of water. Each recent shift of such work in this hex gives -1 die.
about-task-hunt = With a ranged weapon, roll Survival to find an animal, Observation to get near it, and one shot to kill it. A kill brings raw meat, and more from a larger animal. Each recent shift of such work in this hex gives -1 die.
about-task-trap = Roll Survival to find an animal, and again to snare it. Only a rabbit or a fox can be caught, for 1 to 3 rations of raw meat. Each recent shift of such work in this hex gives -1 die.
about-task-fish = With fishing gear, at or next to a river or lake, roll Survival. Each success brings one ration of raw fish. Each recent shift of such work in this hex gives -1 die.
about-task-make-camp = Set up a camp with a fire, where the party can sleep, keep warm and cook. Roll Survival. If it fails the camp still stands, but the GM gets a secret mishap to bring in later.
about-task-make-cold-camp = Set up a camp to sleep in, with no fire to cook on. Sleepers roll Stamina against the cold, unless they have shelter or the climate is warm. If the Survival roll for the camp fails, the GM gets a secret mishap to bring in later.
about-task-cook = At a fire or in a shelter, turn up to 12 rations of raw food into meals, meat first. Roll Survival. If it fails, the meals can make those who eat them sick.
about-task-rest = Do no work this shift. If the GM calls the place safe and nothing interrupts, all stress and panic end, unless a condition prevents it. It does not count as sleep.
about-task-sleep = Sleep once a day to avoid being sleep deprived; in a safe place it also ends all stress. With no camp or shelter it takes a Survival roll. With no fire or shelter they also roll against the cold, unless the climate is warm.
about-task-explore = Spend the shift looking around this hex. The server rolls nothing, and the GM says what is found.
about-task-gather = Spend the shift collecting wood or grain for fuel. The server rolls nothing, and the GM says how much it brings.
about-task-repair = Roll Crafting to mend a vehicle's most pressing fault, or 1 hull for each success. Clearing a roadblock or freeing a bogged-down vehicle takes Force instead.

## Items

about-item-backpack = While it is worn, the carry limit is doubled, and Mobility rolls lose 2 dice.
about-item-fishing = It lets a traveller fish on a journey.
about-item-tent = It is a tent, which a mishap in camp can destroy.

## Maneuvers in close combat

close-combat-disarm = Disarm
close-combat-trip = Trip
close-combat-shove = Shove
close-combat-grapple = Grapple
close-combat-diving-blow = Diving blow
close-combat-coup-de-grace = Coup de grace
about-close-combat-disarm = If it hits, you take what the target holds, and deal no damage.
about-close-combat-trip = If it hits, the target falls prone, and takes no damage.
about-close-combat-shove = If it hits, the target is pushed to Short range, and takes no damage.
about-close-combat-grapple = If it hits, you both fall prone. The target drops their weapon, and can only try to break free.
about-close-combat-break-free = A slow action and an opposed Melee roll to get out of the target’s hold.
about-close-combat-release = Lets go of the one whom you hold, which costs no action.
about-close-combat-diving-blow = An unarmed blow straight out of a run, which also deals damage.
about-close-combat-coup-de-grace = Kills someone who is broken, if you fail an Empathy roll. You gain 1 stress either way.
