### Hints for Year Zero’s vehicles, chases and journeys.

## Vehicles and mounts

hint-character-add-vehicle = Brings in a vehicle or a mount, from a pack or of your own making.
hint-AddVehicle-vehicle = Tick it to change the pack’s values, or to write a vehicle of your own.
hint-AddVehicle-npc = It belongs to the other side, so its sheet is secret.
hint-AddVehicle-hidden = Only the GM knows that it is there.
hint-Vehicle-passengers = How many it carries besides the driver.
hint-Vehicle-maneuverability = Extra dice for driving it, or fewer with a minus sign.
hint-Vehicle-hull = The damage that it takes to wreck it.
hint-Vehicle-armour = The dice that it rolls to stop damage.
hint-Vehicle-roadSpeed = Hexes of road that it covers in a shift of six hours.
hint-Vehicle-offRoadSpeed = Hexes that it covers in a shift off the road; with 0 it cannot leave one.
hint-Vehicle-way = What it travels on; the ground if empty.
hint-Vehicle-open = Like a motorcycle: quick to get on, but it gives no cover.
hint-Vehicle-fuelCapacity = Litres in a full tank; leave it empty not to count fuel.
hint-Vehicle-fuelConsumption = Litres that it uses for one hex of road.
hint-Vehicle-weapons = Mounted weapons, which anyone aboard can fire.
hint-Vehicle-animal = Makes it a mount, which needs no hull, armour or speed.
hint-Animal-strength = This is its health too.
hint-Animal-agility = Its rider rolls this in place of their own.

hint-combat-board = Gets into a vehicle or onto a mount, or takes the wheel.
hint-Board-drives = Whether you take the wheel or the reins; if empty, you do when nobody else has.
hint-combat-alight = Gets out of a vehicle, or off a mount.
hint-combat-start-engine = Starts the vehicle that you drive; only needed in a fight, as a fast action.

## Chases

hint-chase-start = Begins a chase, in which each side secretly picks a maneuver every round.
hint-StartChase-prey = Who flees; anyone who shares their vehicle or mount comes along.
hint-StartChase-range = How far ahead the prey starts, up to Long; if empty, as on the map, or else Medium.
hint-StartChase-openGround = There is room to drive, so a vehicle gets 2 more dice against runners.

hint-chase-choose = Lays your side’s maneuver face down; you can change it until the reveal.
hint-ChooseManeuver-character = Your side’s leader: the slowest who runs, rides or drives.
hint-ChooseManeuver-maneuver = The prey can flee, hide or block, a pursuer can pursue or cut off, and either can shoot.

hint-chase-reveal = Shows the obstacle and both maneuvers, and plays the round.
hint-RevealManeuvers-round = Leave it empty for the current round.
hint-RevealManeuvers-obstacle = Leave it empty to roll one; for one of your own, pick “{ name-none }” and give dice below.
hint-RevealManeuvers-preyDice = Extra dice for the prey’s maneuver, or fewer with a minus sign.
hint-RevealManeuvers-pursuerDice = Extra dice for the pursuers’ maneuver, or fewer with a minus sign.

hint-chase-end = Ends the chase, or turns it into a fight.
hint-EndChase-fight = Draws initiative cards for everyone who was in the chase.

## The travel map

hint-journey-set-map = Makes the hex map for journeys, or changes its size.
hint-SetTravelMap-width = Hexes from west to east.
hint-SetTravelMap-height = Hexes from north to south.
hint-SetTravelMap-terrain = What new hexes start as; open country if empty.

hint-journey-paint = Gives hexes of the travel map their terrain, roads, rivers and names.
hint-Hex-terrain = Leave it empty to keep what the hex has.
hint-Hex-road = Joins up with roads in the next hexes, and crosses any water.
hint-Hex-river = Crossing it takes a ford, a road or a swim.
hint-Hex-ford = A ford or a bridge over the river.
hint-Hex-shelter = A house with beds and a kitchen, which saves making camp.
hint-Hex-name = The players see it once they have discovered the hex.
hint-Hex-notes = Only you see them, and you are reminded when the party arrives.
hint-Hex-discovered = Whether the players have it on their map; leave it empty for no change.

## Journeys

hint-journey-start = Puts the party on the travel map, to travel in shifts of six hours.
hint-journey-update = Changes who travels, where they are, the weather or the provisions.
hint-JourneySetup-characters = Who travels; a new journey with nobody ticked takes every player character who is there.
hint-JourneySetup-at = The hex that the party is in.
hint-JourneySetup-timeOfDay = The shift that begins now; journeys usually start in the morning.
hint-JourneySetup-weather = Heavy rain hinders marching and driving; it is rolled anew after each shift.
hint-JourneySetup-climate = Unless it is warm, sleepers need a fire; in winter, plants do not grow back.
hint-JourneySetup-provisions = What the whole party shares.
hint-Provisions-rations = Ready to eat; each feeds one traveller for a day.
hint-Provisions-rawPlants = Rations that may sicken unless they are cooked.
hint-Provisions-rawMeat = Rations of meat and fish, which are riskier still to eat raw.
hint-Provisions-drinkingWater = Each lasts one traveller for a day.
hint-Provisions-fuel = Spare litres, which refill a tank that runs low.

hint-journey-plan = Says what a traveller does in the coming shift.
hint-PlanShift-tasks = One task; only keeping watch can be done while marching.
hint-PlanShift-replace = Changes a task that was already picked.

hint-journey-set-course = Says where the party is headed.
hint-SetCourse-waypoints = The hexes to head for, in order; with none, the party is asked at each hex.
hint-SetCourse-swim = Swims rivers that have no ford, which takes a Stamina roll from each.

hint-journey-play-shift = Plays the next six hours: travel, tasks, sleep, meals and weather.
hint-PlayShift-shift = Leave it empty for the coming shift.
hint-PlayShift-keepWeather = Skips the roll for the next shift’s weather.
hint-PlayShift-interrupted = Something dramatic happens, so nobody gets rest or sleep.
hint-PlayShift-safe = The place is safe, so resting or sleeping ends all stress.

hint-journey-encounter = Has the lookout roll to see strangers before they see the party.
hint-Encounter-motorised = The strangers have a motor vehicle, whose noise gives them away.
hint-Encounter-delay = Hexes of travel that the party loses in the coming shift; usually 0.

hint-journey-spring-mishap = Lets the secret mishap of a badly made camp happen now.
hint-journey-end = Ends the journey; the map stays, but the provisions do not.
