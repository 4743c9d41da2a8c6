## The map

terrain-open = open country
terrain-woods = woods
terrain-hills = hills
terrain-mountains = mountains
terrain-lake = water
terrain-swamp = swamp
terrain-ruins = ruins
terrain-road = road
terrain-river = river
terrain-ford = ford
terrain-shelter = shelter
direction-east = East
direction-south-east = South-east
direction-south-west = South-west
direction-west = West
direction-north-west = North-west
direction-north-east = North-east
travel-map-set = The travel map is { $width } by { $height } hexes.
hex-entered = The party is at { $x }, { $y }: { $place }.
hex-notes = Your notes on this hex: { $notes }

## Shifts

time-morning = morning
time-day = daytime
time-evening = evening
time-night = night
weather-fair = fair
weather-cloudy = cloudy
weather-heavy-rain = heavy rain
task-march = March
task-drive = Drive
task-keep-watch = Keep Watch
task-forage = Forage
task-find-water = Find Water
task-hunt = Hunt
task-trap = Trap
task-fish = Fish
task-make-camp = Make Camp
task-make-cold-camp = Make Camp with No Fire
task-cook = Cook
task-rest = Rest
task-sleep = Sleep
task-explore = Explore
task-gather = Gather
task-repair = Repair
option-march-and-watch = March and Keep Watch
roll-weather = the weather
ask-task = What does { $who } do in this shift?
journey-started = A journey begins.
journey-updated = { $seat } changes how the journey stands.
journey-ended = The journey is over.
shift-began = Day { $day }, { $when }. Weather: { $sky }.
task-picked = For this shift, { $who } takes on: { $tasks }.
task-dropped = { $who } has no task yet.
explored = { $who } explores. The GM says what there is to find.
gathered = { $who } gathers wood or grain. The GM says how much fuel that makes.

## On the way

option-stop = Stop here
option-wait = Wait
option-leave-behind = Go on without them
option-pulled-out = They are pulled out
option-swept-away = They are swept away
option-show = Show yourselves
option-back-off = Back off and go round
option-ambush = Lay an ambush
reason-fourth-shift = a fourth shift
reason-heavy-rain = heavy rain
reason-engine-noise = engine noise
roll-astray = left or right
roll-mishap = a mishap
ask-direction = Which way does { $who } lead the party?
ask-stragglers = Not coming along, or falling behind: { $names }. Does { $who } wait?
ask-rescue = { $who } goes under in the river. What happens?
ask-sighting = { $who } has seen them first. What does the party do?
course-set = { $seat } sets the course for { $x }, { $y }.
course-dropped = { $seat } leaves the course open.
forced-march = { $who } forces the march.
marched-in-rain = { $who } marches through the rain.
rode-hard = { $who } rides a third shift.
slowed-by-rain = The rain slows { $who } down.
cannot-go-on = { $who } cannot go on.
left-behind = { $who } is left behind.
waited = The party waits for those who are behind.
swam = { $who } swims the river.
lost-in-the-night = The party cannot find its way in the night.
way-barred = The way ahead is barred.
between-hexes = The shift ends with { $percent }% of the way to the next hex behind the party.
went-astray = The party strays to the { $side ->
    [left] left
   *[other] right
    }.
turned-back = There is no way on there, and the party turns back.
refuelled = { $who } is refuelled with { $litres } l.
out-of-fuel = { $who } has too little fuel to go on.
mishap = A mishap for { $who }: { $text }
stopped-for-the-shift = The party gets no further in this shift.
repairing = { $who } works on { $other }.
road-cleared = The way is clear again.
encounter = Someone is ahead. Range: { $label }.
no-lookout = Nobody keeps watch, so they are upon the party before it knows.
spotted-them = { $who } sees them before they see the party.
spotted-first = They see the party before { $who } sees them.
party-reacted = The party { $option ->
    [back-off] backs off, and will go round
    [ambush] lays an ambush
   *[other] shows itself
    }.

## Food

animal-grouse = a grouse
animal-rabbit = a rabbit
animal-fox = a fox
animal-deer = a deer
animal-boar = a boar
animal-moose = a moose
option-go-hungry = Go hungry
option-eat-plants = Eat raw plants
option-eat-meat = Eat raw meat
reason-picked-over = picked over
roll-prey = which animal
roll-yield = its rations
ask-quarry = Which animal does { $who } go after?
ask-meal = Only raw food is left. What does { $who } do?
food-found = { $who } brings in { $rations ->
    [one] 1 ration
   *[other] { $rations } rations
    } of { $food ->
    [plants] plants
    [water] water
    [fish] fish
   *[other] meat
    }.
nothing-found = { $who } comes back with empty hands.
prey-tracked = { $who } finds tracks: { $label }.
nothing-to-snare = { $who } has tracked nothing that a snare would hold.
prey-escaped = The animal gets away from { $who }.
ran-over = { $who } has hit { $label }.
no-fire-to-cook = { $who } has neither a fire nor a kitchen to cook with.
cooked = { $who } cooks { $rations ->
    [one] 1 ration
   *[other] { $rations } rations
    }.
ate = { $who } eats.

## The camp

option-nothing = Nothing
roll-camp-mishap = the camp's mishap
roll-mosquitoes = the mosquitoes
ask-lost-gear = What does { $who } lose?
ask-broken-gear = Which item of { $who } breaks?
camp-made = { $who } makes camp{ $fire ->
    [0] , with no fire
   *[other] , and lights a fire
    }.
camp-sheltered = It is a good, sheltered spot.
mishap-hidden = A mishap waits for you to spring it: { $text }
mishap-sprung = { $text }
rest-interrupted = Nobody gets any rest or sleep.
bare-ground = { $who } looks for a spot to sleep on the bare ground.
slept = { $who } sleeps.
lay-awake = { $who } lies awake.
gear-lost = { $who } loses { $item }.
went-hungry = { $who } goes without a meal.
rule-left-behind = where a vehicle or a mount was left
