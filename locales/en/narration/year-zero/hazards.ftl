## Hazards

condition-burning = Burning
condition-mortal-burns = Mortal Burns
condition-swimming = Swimming
condition-underwater = Under Water
condition-drowning = Drowning
condition-poisoned = Poisoned
condition-paralysed = Paralysed
condition-asleep = Asleep
condition-cold = In the Cold
condition-hypothermic = Hypothermic
condition-hungry = Without Food
condition-starving = Starving
condition-dehydrated = Dehydrated
condition-sleepless = Without Sleep
condition-sleep-deprived = Sleep Deprived
condition-lice = Lice
roll-fire = the fire
roll-explosion = the explosion
roll-toxicity = the toxicity
reason-blanket = a blanket
reason-care = care
reason-protection = protection
reason-darkness = darkness
rule-too-dark = the darkness
hazard-rolled = The dice of { $label } against { $who }: { $dice }. { $successes ->
    [0] No success
    [one] 1 success
   *[other] { $successes } successes
    }.
    .headline = The dice of { $label } are rolled against { $who }.
fell = { $who } falls { $metres } m.
jumped = { $who } jumps down { $metres } m.
ran-in-the-dark = { $who } runs blind through the dark.
found-nobody = { $who } cannot make out a target in the dark.
beat-the-flames = { $who } beats at the flames on { $other }.
blast-missed = The blast does not harm { $who }.
poison-taken = { $who } fights a poison of toxicity { $toxicity }.
infection-risked = { $who } risks an illness of virulence { $virulence }.
nursing = { $who } nurses { $other }, and rolls against the illness from now on.
cold-bites = The cold bites into { $who }.
found-no-rest = { $who } is too cold or too tired to calm down.

## Vehicles and mounts

trait-passengers = Passengers
trait-maneuverability = Maneuverability
trait-road-speed = Road Speed
trait-off-road-speed = Off-Road Speed
trait-fuel-consumption = Litres a Hex
track-hull = Hull
track-armour = Armour
track-fuel = Fuel
track-altitude = Altitude
condition-wrecked = Wrecked
condition-destroyed = Beyond Repair
condition-engine-disabled = Engine Disabled
condition-broken-axle = Broken Axle
condition-busted-gearbox = Busted Gearbox
condition-blown-tire = Blown Tire
condition-bogged-down = Bogged Down
condition-dirty-fuel = Dirty Fuel
condition-windshield-shattered = Windshield Shattered
condition-wheel-blown = Wheel Blown
condition-lame = Lame
condition-skidding = Skidding
component-ricochet = it glances off and strikes another
component-skid = it skids
component-windshield-shattered = the windshield shatters
component-driver-hit = the driver is hit
component-passenger-hit = a passenger is hit
component-wheel-blown = a wheel is blown out
component-severe-spin = it spins
component-fuel-fire = the fuel catches fire
component-weapon-disabled = a weapon is put out of action
component-massive-crash = it goes out of control
component-engine-disabled = the engine dies
component-explosion = it blows up
roll-component = component damage
roll-victim = who is hit
roll-weapon = which weapon
roll-crash = the crash
reason-target-mounted = target in the saddle
reason-from-the-saddle = from the saddle
rule-no-room = the number of seats
rule-immobile = a vehicle or a mount that cannot move
rule-no-fuel = an empty tank
rule-engine-off = an engine that is off
boarded = { $who } gets into { $other }.
took-the-wheel = { $who } takes the wheel of { $other }.
mounted = { $who } mounts { $other }.
alighted = { $who } gets out of { $other }.
dismounted = { $who } is off { $other }.
engine-started = { $who } starts { $other }.
covered-zones = { $who } moves { $zones ->
    [one] 1 zone
   *[other] { $zones } zones
    }.
flew = { $who } is { $altitude ->
    [0] on the ground
    [one] 1 zone up
   *[other] { $altitude } zones up
    }.
armour-worn = The armour of { $who } loses { $steps }.
component-hit = { $who } is badly hit: { $result }.
crashed = { $who } crashes.
repair-failed = The work on { $who } comes to nothing.
hull-repaired = { $points } damage to { $who } is repaired.
armour-repaired = The armour of { $who } is whole again.
poison-works = The poison works on { $who }.
