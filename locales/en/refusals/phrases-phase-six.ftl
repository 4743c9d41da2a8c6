# Words that the sentences of Phase Six take as values.

phrase-a-movement = a movement
phrase-a-secret-spell = a secret spell
phrase-aiming = aiming
phrase-arcana-stores = arcana stores
phrase-artifacts = artifacts
phrase-bonus-dice = bonus dice
phrase-bracing = bracing
phrase-career-points = career points
phrase-destiny-dice = destiny dice
phrase-duels = duels
phrase-fighting-with-two-weapons = fighting with two weapons
phrase-horrors-in-one-encounter = horrors in an encounter
phrase-magic-levels = magic levels
phrase-name-of-the-horror = the horror's name
phrase-name-of-the-knowledge = the knowledge's name
phrase-no-item = no item
phrase-quirks-on-a-sheet = quirks on a sheet
phrase-redirecting = redirecting
phrase-reputation = reputation
phrase-shields = shields
phrase-skill-of-the-knowledge = the knowledge's skill
phrase-special-attacks = special attacks
phrase-spells-on-a-sheet = spells on a sheet
phrase-templates-for-a-spell = templates for a spell
phrase-templates-on-a-sheet = templates on a sheet
phrase-the-manner-walking = “{ name-walking }”
phrase-the-pantheon = the pantheon

## What is wrong with a file of the catalogue

phrase-catalogue-bad-entry = line { $line }: { $what }
phrase-catalogue-cut-off = it is cut off, or is no file of the catalogue.
phrase-catalogue-never-begun = line { $line } ends a { $what } that is not open; a part is missing.
phrase-catalogue-never-ended = it is cut off: the { $what } of line { $line } never ends.
phrase-catalogue-no-heading = the entry of line { $line } has no whole heading.
