### Hints for making, changing and advancing characters and foes.

## Making a character

hint-character-create = Brings a new character to the table.
hint-CreateCharacter-npc = Run by the GM, with a secret sheet, and never asked the rules’ questions.
hint-CreateCharacter-values = The numbers from a paper sheet; what you leave out is worked out for you.
hint-CreateCharacter-knowledge = Special subjects, each rolled together with a skill.
hint-CreateCharacter-items = What they carry from the start.
hint-CreateCharacter-quirks = Quirks or ticks that earlier horrors have left.
hint-CreateCharacter-fright = Gives them a Will, so that they can make fright checks too.
    .fright = Tick it and give a Will: every character in this game needs one.
hint-Knowledge-name = The subject, such as Etiquette.
hint-Knowledge-skill = The skill that it is rolled with.
hint-Knowledge-value = The dice that it adds to that skill.
hint-PhaseSixCharacter-lineage = The people that they come from; human if empty.
hint-PhaseSixCharacter-templates = Occupation, education and other parts of their life, each bought with career points.
hint-PhaseSixCharacter-finished = Ends the building at once, and turns leftover career points into reputation.
hint-YearZeroCharacter-archetype = Sets the key attribute, skills and starting gear; only the GM may leave it empty.
hint-YearZeroCharacter-specialties = A new character starts with one from their archetype.
hint-YearZeroCharacter-gear = Two things, each from a different row of the archetype’s gear.
hint-YearZeroCharacter-personality = Their agenda, dark secret, weakness, buddy and signature item.
hint-YearZeroCharacter-archetypeEntry = In place of one of the book’s archetypes.
hint-Personality-agenda = What they are after; only their player and the GM see it.
hint-Personality-darkSecret = What they hide; only their player and the GM see it.
hint-Personality-weakness = What gets them into trouble.
hint-Personality-buddy = Whom in the group they are closest to.
hint-Personality-signatureItem = The keepsake that they always carry.

hint-character-drop-template = Gives a template back for its points, while the character is still being built.
hint-character-finish = Ends the building of a character, and turns leftover career points into reputation.

hint-character-import = Brings in a character who was exported from another table.
    .fright = Brings in a GURPS sheet from GCS, or a character who was exported from another table.
hint-ImportCharacter-text = Paste the exported file’s contents here, or pick the file below.
hint-ImportCharacter-file = The file that “{ sheet-export }” saved at the other table.
    .fright = A .gcs file, or the file that “{ sheet-export }” saved at the other table.

## Changing a character

hint-character-update = Renames a character or marks them absent; the GM can also hide them, hand them over or change their side.
hint-UpdateCharacter-absent = Leaves them out of whatever happens to the whole group.
hint-character-remove = Takes a character off the table, with their sheet and gear.

hint-character-set-personality = Changes a character’s agenda, dark secret, weakness, buddy or signature item.
hint-SetPersonality-personality = Tick it, and fill in only what changes.

hint-character-advance = Improves a character with what they have earned.
    .phase-six = Buys a template, with career points at first and with reputation later.
    .year-zero = Spends experience on a skill or a new specialty.
hint-Advance-skill = Rises by 1 for 5 XP times its new level, after a success with it or a lesson.
hint-Advance-specialty = Learned in place of a skill, for 10 XP and with a teacher.
hint-Advance-teacher = A lesson takes six hours, so only the GM names a teacher.
hint-Advance-template = Each can be taken only once.

hint-character-rest = Lets characters rest, and moves the clock on.
    .phase-six = Lets characters rest, which heals wounds, eases stress and gives spent dice back.
    .year-zero = Lets characters rest in a safe place, which ends all stress and panic.
hint-Rest-characters = “{ common-everyone }” is all of the party who are alive and there.
hint-Rest-hours =
    .phase-six = At least 6, and 6 if empty.
    .year-zero = Leave it empty for 10 minutes; 6 hours count as sleep.

## Foes

hint-character-add-foes = Brings in one or more foes, from a pack or of your own making.
hint-AddFoes-foe = Tick it to write a foe of your own in place of one from a pack.
hint-AddFoes-count = 1 if empty; several are numbered.
hint-AddFoes-name = What the players know them as, if not by their real name.
hint-AddFoes-side = Those on one side are friends, and all others their enemies; the foes if empty.
hint-Foe-text = Your own notes on it.
hint-Foe-health = How much harm it can take; as much as a human if empty.
hint-Foe-movement = Metres that it walks in one action; if empty, they follow from Dexterity.
hint-Foe-strength = Counts as Strength, Endurance and Resistance; 1 if empty.
hint-Foe-dexterity = Counts as Deftness and Quickness; 1 if empty.
hint-Foe-mind = Counts as every attribute of mind and character; 1 if empty.
hint-Foe-protection =
    .phase-six = The hits that its hide stops in every attack.
    .year-zero = The dice that its hide rolls to stop damage.
hint-Foe-passed = Stress for those who meet it and pass the test.
hint-Foe-failed = Stress for those who meet it and fail the test.
hint-Foe-attacks = Claws, teeth and the like; make each a weapon with its own dice.
hint-Foe-values = Any other numbers that a full sheet has, such as a skill.
hint-Foe-stress = The most stress that meeting it gives.
hint-Foe-turns = How often it acts in each round; 1 if empty.
hint-Foe-attackTable = A table from a pack that it rolls on in each of its turns.
hint-Foe-injuryTable = A table from a pack, or “none” for no injuries; if empty, the one for people.
hint-Foe-dread = Meeting it plunges characters into dread, with no test.
