# Words that the sentences of shared rules take as values.

phrase-actions-that-wait-for-prompts = actions that wait for prompts
phrase-amount-needs-unit = an amount and a unit go together
phrase-attack-needs-dice = an attack needs its dice
phrase-belongs-under-modifiers = that is on every sheet, so it belongs under modifiers
phrase-bytes-in-a-seat = bytes in a seat
phrase-characters-at-a-table = characters at a table
phrase-characters-in-a-command = characters in a command
phrase-entries-are-not-copied = a pack's own entries are written out, not copied
phrase-entry-twice = "{ $name }" is on line { $line } already; rename one, or give each its own id
phrase-given-twice = it is given twice
phrase-id-is-in-the-record = It is the id in the record that offers the choice.
phrase-items-on-a-sheet = items on a sheet
phrase-level-of-zero = a level of 0
phrase-mode-needs-name = each mode needs its name
phrase-mount-is-no-vehicle = a mount has no hull, armour, speed, fuel or weapons
phrase-needs-a-lasting-spell = they need a spell with a duration or with concentration
phrase-no-vehicles = this game has no vehicles
phrase-not-one-entry = "{ $name }" is not exactly one entry of this pack or of the starter pack
phrase-nothing-left-to-spend = none, as nothing is left to spend
phrase-number-of-entries = it must have from 1 to { $limit } entries, under weapons, items, foes and so on
phrase-one-shot = one-shot
phrase-only-for-a-lineage = only a lineage has them; give any other template a cost
phrase-only-spell-values = it may use only @power and @magicLevel
phrase-packs-at-a-table = packs at a table
phrase-pair-needs-skill-and-attributes = it takes a skill of a game with pairs, and two different attributes
phrase-pools-of-dice = pools of dice
phrase-recovery-ends-only = a recovery roll ends only { $keys }
phrase-rounds-need-a-shooting-mode = a weapon that holds rounds needs a mode that shoots
phrase-rows-must-rise = each row must start above the one before
phrase-section-is-a-list = it is a list, with [[{ $section }]] above each entry
phrase-starter-has-that-id = the built-in pack has that id
phrase-table-needs-rows = a table needs rows
phrase-the-pack = The pack
phrase-the-scene = The scene
phrase-turn-is-in-the-initiative = It is in the initiative record; initiative.get shows it.
phrase-unit-needs-type = each unit needs its type
phrase-way-to-change-a-roll = way to change a roll
phrase-targets = targets
phrase-conditions-of-packs = conditions in a table's packs
phrase-bytes-of-pack-rules = bytes of conditions and house rules at a table

# Faults of rules and effects.

phrase-archetype-needs-choices = it needs three key skills, a specialty, and two rows of gear
phrase-attack-needs-a-target = its attack would be on the rule's own bearer; add to = "other" or to = "near"
phrase-cannot-be-hidden = what makes someone helpless, an injury, or one of the game's own conditions cannot be hidden
phrase-check-needs-an-outcome = it needs an effect under passed or failed
phrase-effect-does-nothing = it does nothing; give it an amount, a condition or the like
phrase-ends-in-its-own-way = this condition ends in its own way
phrase-every-goes-with-time = on = "time" and every go together
phrase-fact-is-never-known = "{ $fact }" can never hold when such a rule is looked at
phrase-game-has-that-specialty = the game has a specialty of that name; give yours another
phrase-incoming-needs-a-number = it goes with dice, minimumRoll, piercing or critical; put the bearer's own rolls in another rule
phrase-fact-of-a-roll = nothing carries the tag "{ $name }"; a trait or an action is tested as "roll:{ $key }"
phrase-misspelt-condition = nothing is "{ $name }"; the condition is spelled "{ $key }"
phrase-modifiers-need-a-time = they need lasts, or a spell that lasts
phrase-needs-on = effect, ask, once and every need on; for a passive rule that only the GM can judge, test a scene tag
phrase-no-values-here = it cannot use a value with @
phrase-nobody-else-is-involved = there is no other character when this fires; use near, or a table or an ability
phrase-not-a-fact = "{ $fact }" must be self:, other:, source:, roll: or scene:, and then a word
phrase-not-in-this-game = this game has no use for it
phrase-nothing-carries = Nothing in this pack or the starter pack carries the tag "{ $tag }".
phrase-nothing-lasts = it is for conditions and modifiers, and the effect has neither
phrase-only-conditions-end = only a condition's time runs out
phrase-only-conditions-have-levels = only a condition has levels
phrase-only-what-is-rolled = a hidden condition, or a rule that tests other:, source: or roll:, can change only what is rolled
phrase-per-level-needs-a-number = it goes with modifiers, dice, minimumRoll, piercing, critical, pushes or cost
phrase-passive-fields-with-on = a rule with on has only an effect; put what is passive in a rule of its own
phrase-rule-does-nothing = it does nothing; give it on and an effect, or something passive such as dice or takes
phrase-within-is-a-distance = it goes with to = "near", and is a range such as short, or metres in a game with no zones

# Faults of a pack's file.

phrase-fault-on-line = Line { $line }: { $fault }
phrase-json-has-no-comments = JSON has no comments. Take this one out
phrase-no-json = This is no JSON: { $cause }.
phrase-no-toml = This is no TOML: { $cause }.
phrase-pack-too-deep = This is no { $format } for a pack: it nests over { $limit } deep.
phrase-pack-too-large = The pack holds more values than the server reads at once. Split it in two.
