## Spells

trait-max-arcana = Maximum Arcana
trait-max-spell-points = Maximum Spell Points
track-arcana = Arcana
track-spell-points = Spell Points

school-damage = Damage
school-control = Control
school-transmutation = Transmutation
school-healing = Healing
school-illusion = Illusion
school-divination = Divination
school-abjuration = Abjuration
school-conjuration = Conjuration
school-enchantment = Enchantment
unit-seconds = seconds
unit-actions = actions
unit-rounds = rounds
unit-minutes = minutes
unit-hours = hours
unit-days = days
unit-weeks = weeks
unit-months = months
unit-years = years
the-power = power
the-magic-level = magic level
concentration = concentration
figure-spell-points = { $value ->
    [one] 1 spell point
   *[other] { $value } spell points
    }
figure-arcana = { $value } arcana
figure-power = power { $value }
figure-actions = { $value ->
    [one] 1 action
   *[other] { $value } actions
    }
figure-targets = { $value } targets
amount-hits = hits
amount-boosts = boosts
amount-stress = stress
amount-strength = strength of the effect
amount-duration = duration
reason-heavy-armour = heavy armour
rule-no-arcana = having too little arcana
rule-concentrating = concentrating on another spell
rule-too-many-targets = the number of targets
rule-no-blood-magic = the limits of blood magic
rule-level-too-high = the level of the store

spell-improved = { $who } improves a spell for { $cost }: { $spell }.
rule-no-change = a change that changes nothing
spell-learned = { $who } learns { $spell } for { $cost ->
    [one] 1 spell point
   *[other] { $cost } spell points
    }.
spell-forgotten = { $who } forgets { $spell }, and gets { $points } back.
spell-cast = { $who } casts { $spell }.
arcana-spent = { $who } spends { $arcana } arcana.
arcana-regained = { $who } regains { $arcana } arcana.
spell-failed = { $spell } fails.
spell-worked = { $spell } works, with power { $power }.
spell-described = { $spell } works, with power { $power } at magic level { $level }. The GM applies it. { $text }
spell-reaches = { $spell } reaches { $other }.
spell-lasts = { $spell } lasts { $time }.
spell-kept-up = { $spell } lasts until it is ended.
spell-ended = { $spell }, kept up by { $who }, ends.
concentration-broken = { $who } loses concentration, and { $spell } ends.
influenced = { $name } gives { $who }: { $changes }.
influence-ended = { $name } wears off for { $who }.
side-effect = { $cause ->
    [two-ones] The roll shows two ones
   *[other] Magic runs wild here
    }: { $spell } has a side effect, which is up to the GM.
ask-side-effect = { $spell }, cast by { $who }, has a side effect. Does it still do what it says?
option-as-written = Apply it as written
option-withhold = I will apply it myself
spell-redirected = { $who } redirects { $spell }.
redirect-failed = { $spell } stays where it is.

## Duels

unseen-magic = Unseen magic
an-unseen-mind = an unseen mind
duel-offered = { $who } challenges { $other } to a magical duel.
ask-duel = Does { $who } take up a magical duel with { $other }?
option-take-up = Take it up
option-decline = Decline
duel-declined = { $who } declines the duel.
spell-contested = { $who } reaches for { $spell }, which { $other } keeps up.
duel-drawn = Neither { $who } nor { $other } wins the duel.
duel-won = { $who } wins the duel against { $other } by { $by }.
spell-taken-over = { $who } now keeps { $spell } up.

## Artifacts and arcana stores

figure-artifact = artifact of level { $level }: { $spell } with power { $power }, { $uses ->
    [-1] without end
    [0] used up
    [one] 1 use
   *[other] { $uses } uses
    }
figure-store = store of level { $level } with { $arcana } arcana
artifact-trigger = The trigger of { $item }: { $trigger }
artifact-made = { $who } binds { $spell } in { $item }: an artifact of level { $level } and power { $power }, { $uses ->
    [-1] which will never run out
    [one] with 1 use
   *[other] with { $uses } uses
    }.
vessel-gone = { $who } has nothing left to bind the spell in.
artifact-still = The artifact does not answer { $who }.
arcana-stored = { $who } spends { $time } on { $item }, which now holds { $held } arcana.
arcana-drawn = { $who } draws { $arcana } arcana from { $item }.
ask-store = { $who } carries an arcana store. Is it near the magic that went wrong?
option-near = It is near
option-far = It is far enough away
store-ones = ones for the arcana store
store-gone = { $who } has emptied the store or put it down. The GM says what becomes of it.
store-holds = { $item } holds.
blast-radius = metres of the explosion
store-exploded = { $arcana } arcana burst out of { $item }, which { $who } carries, and strike all within { $radius } m.
ask-blast = Who else is within { $radius } m of the exploding store?
option-nobody-else = Nobody else
the-explosion = The explosion

## The Pantheon

rite-quick-prayer = Quick Prayer
rite-blessing = Blessing
rite-lesser-request = Lesser Request
rite-invocation = Invocation
rite-consecration = Consecration
rite-silent-devotion = Silent Devotion
reason-grace = grace
reason-against-virtues = against the god's virtues
reason-no-ceremony = no ceremony
reason-opposed = opposed alignment
reason-further-request = not the day's first request
reason-sacrifice = sacrifice
reason-incense = incense
reason-doldag = Doldag
reason-sung = sung
reason-faith-level = faith level
reason-priests = further priests
reason-relic = relic
figure-relic = relic of level { $value }
figure-blessed = blessed
figure-consecrated = consecrated
figure-ensouled = ensouled
rule-once-a-day = once a day

grace-gained = { $who } gains { $grace } grace. Grace: { $now }.
grace-spent = { $who } loses { $grace } grace. Grace: { $now }.
service-held = { $who } holds a service for { $participants }.
rite-service = Service
rite-begun = { $who } begins a rite of { $time }: { $rite }.
rite-begun-for = { $who } begins a rite of { $time }: { $rite }, “{ $text }”.
rite-awaits-cost = The GM is to name what that costs { $who }.
ask-grace = { $rite } by { $who }. How much grace does it cost?
rite-failed = The god does not answer { $who }: { $rite } fails.
rite-heard = The god hears { $who }: { $rite } succeeds, and the GM says what happens.
prayer-heard = The god hears { $who }, and helps for { $time }.
blessed = { $who } blesses { $other }, which breaks a dark god's curse.
item-blessed = { $who } blesses { $item }.
ensouled-from = ensouled on 4 or more
item-consecrated = { $who } consecrates { $item }, whose values the GM raises by a third to a half. { $ensouled ->
    [0] It stays a thing.
   *[other] It now has a life of its own.
    }
