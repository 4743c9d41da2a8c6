# Words that Year Zero's refusals take as values.

## What there can be too many of

phrase-yz-borders = borders
phrase-yz-characters-on-a-side = characters on a side of a chase
phrase-yz-factors = factors
phrase-yz-helpers = helpers
phrase-yz-hexes-in-a-command = hexes in a command
phrase-yz-horrors-in-an-encounter = horrors in an encounter
phrase-yz-specialties = specialties
phrase-yz-tasks-in-a-command = tasks in a command
phrase-yz-travellers = travellers
phrase-yz-waypoints = waypoints
phrase-yz-zones = zones

## What does not go with a field

phrase-yz-a-character = a character
phrase-yz-being-on-foot = being on foot
phrase-yz-no-archetype = no archetype
phrase-yz-weapon-or-maneuver = a weapon or a maneuver
phrase-yz-zone-or-target = a zone or a target

## Texts that are checked

phrase-yz-horror-name = the horror's name
phrase-yz-weapon-type = the weapon's type
phrase-yz-zone-name = the zone's name

## Between the items of a list

phrase-yz-and = and
phrase-yz-or = or

## Creation and growth

phrase-yz-limit-attribute = { $key } starts at 2 to { $most }, not { $value }; only { $best } may be 5
phrase-yz-limit-attribute-points = the attributes must add up to { $points }, not { $spent }
phrase-yz-limit-extras = a new character has only attributes, skills and the archetype's gear
phrase-yz-limit-gear = choose gear from two different rows of the archetype
phrase-yz-limit-skill = { $key } starts at { $most } at most; only { $best } may be 3
phrase-yz-limit-skill-points = the skills must add up to { $points }, not { $spent }
phrase-yz-limit-specialty = choose one specialty from { $keys }
phrase-yz-more-limits = { $count } more limits are not met.
phrase-yz-one-more-limit = One more limit is not met.
phrase-yz-success-or-teacher = a success with that skill since it was last raised, or a teacher who is better at it
phrase-yz-teacher-with-specialty = a teacher who has that specialty

## Fights and chases

phrase-yz-at-range = at { $range } range
phrase-yz-fast = fast
phrase-yz-out-of-sight = out of sight
phrase-yz-slow = slow
phrase-yz-the-prey = the prey
phrase-yz-the-pursuer = the pursuer

## What a task needs

phrase-yz-fishing-gear = fishing gear
phrase-yz-ranged-weapon = a ranged weapon
phrase-yz-raw-food = raw food
phrase-yz-something-to-repair = a damaged vehicle that someone is in, or a roadblock

## Who cannot go where

phrase-yz-off-the-road = off the road
phrase-yz-on-a-lake = on a lake
phrase-yz-on-land = on land
phrase-yz-past-the-roadblock = past the roadblock
phrase-yz-the-party = The party
phrase-yz-through-a-river = through a river that has no ford
phrase-yz-through-a-river-on-foot = through a river that has no ford, unless its course says to swim
