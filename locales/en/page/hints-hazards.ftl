### Hints for Year Zero’s hazards.

hint-combat-expose = Exposes characters to one hazard, such as fire, a fall, poison or cold.
hint-Expose-characters = “{ common-everyone }” is every player character who is there.
hint-Expose-water = Deep water, in which they roll Stamina to stay afloat.
hint-Expose-cold = Bitter cold, which lasts until you end the condition.
hint-Expose-privation = Going without food or sleep from now on.
hint-Fire-intensity = The fire’s dice, usually 3 to 9; each six deals 1 damage.
hint-Explosion-blastPower = The blast’s dice: 3, 6, 9 or 12.
hint-Explosion-range = How far they are from it, up to Medium; Short if empty.
hint-Fall-metres = Every 2 metres deal 1 damage.
hint-Fall-jump = They jump on purpose, and roll Mobility to take less damage.
hint-Water-under = They start below the surface, and roll Stamina each round not to drown.
hint-Poison-kind = Deals damage each round, paralyses for 10 minutes, or brings 6 hours of sleep.
hint-Poison-toxicity = Its dice against Stamina: 3 is weak, 6 strong and 9 extreme.
hint-Disease-virulence = Its dice against Stamina, rolled again each day; usually 6.
hint-Cold-every = How often they roll Stamina: a stretch is 10 minutes, and the usual shift 6 hours.
hint-Cold-dice = Extra dice for a blanket, warm clothes or the like.
hint-Privation-food = They have nothing to eat, and after a day no damage heals.
hint-Privation-sleep = They do not sleep, and after a day no stress heals.

hint-combat-extinguish = Rolls Mobility, as a slow action, to put out someone who is burning.
hint-Extinguish-target = Who is burning; leave it empty for yourself.
hint-Extinguish-blanket = A blanket or the like adds 2 dice.
