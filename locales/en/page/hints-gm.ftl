### Hints for the table’s settings and for what else only the GM does.

## Settings

hint-gm-configure = Changes the table’s language and rules options.
hint-Settings-game = It cannot be changed once the table is made.
hint-Settings-language = The language of the log and of the page, for everyone at the table.
hint-Settings-languageTag = The code of a language that the list above lacks, such as pt; usually empty.
hint-Settings-physicalDice = Lets everyone roll real dice and type in what they show.
hint-Settings-currency = What money is called, such as dollars; empty for no name.
hint-PhaseSixSettings-edition = Usually revised; it is fixed once the table has characters.
hint-PhaseSixSettings-horror = What full stress leads to: dread as usual, or a tick; it is fixed once the table has characters.
hint-PhaseSixSettings-dreadTable = Where dread’s effects come from: the book’s table as usual, or the publisher’s later one.
hint-PhaseSixSettings-ticksMaxStress = With ticks: the stress at which a new character gets one; usually 8.
hint-PhaseSixSettings-quickReaction = A successful Apprehension check lets a character react before their first turn; usually off.
hint-PhaseSixSettings-foesDieOutright = Added foes die at 0 health instead of lying there dying; usually off.
hint-PhaseSixSettings-era = Limits templates and gear to one period; usually any.
hint-PhaseSixSettings-startingCapital = The money of a character who is built from templates; usually 1,000.
hint-PhaseSixSettings-magic = Lets characters learn and cast spells; usually off.
hint-PhaseSixSettings-magicLevel = Revised edition: how strong magic is here, usually 3; from 6, every spell has a side effect.
hint-PhaseSixSettings-pantheon = Revised edition: gods answer prayers and rites; usually off.
hint-PhaseSixSettings-faithLevel = How near the gods are here, which makes rites easier; usually 3.
hint-PhaseSixSettings-rangeRule = A shot beyond a weapon’s range is harder, and impossible beyond twice that; usually on.
hint-YearZeroSettings-mode = A Franchise is the usual campaign, a Flick one story in three acts; it is fixed once the table has characters.
hint-YearZeroSettings-ammunition = Count every round as usual, or track it by supply rolls or ammo dice.
hint-YearZeroSettings-strictPanic = A 1 on a stress die forbids pushing, and panic of 10 or more cancels the action; usually off.
hint-YearZeroSettings-critsOnTwoSuccesses = An attack that does damage with two or more successes causes a critical injury; usually on.
hint-YearZeroSettings-hiddenInitiative = Initiative cards stay secret and are drawn anew each round; usually off.

## Packs and one-shots

hint-gm-load-pack = Adds gear, foes, spells or tables from a pack, or a result table from a spreadsheet or from Foundry.
hint-LoadPack-text = Paste a pack’s contents here, or pick its file below.
hint-LoadPack-file = A pack as TOML or JSON, a result table as CSV, or a RollTable that Foundry has exported.
hint-LoadPack-fileName = A result table that has no name is named after its file.
hint-LoadPack-name = For a result table: what to call it. If empty, the file says.
hint-LoadPack-formula = For a result table: what to roll, such as 2d6. If empty, the file says, or its rows do.
hint-LoadPack-replaces = For a result table: the game’s own table whose place it takes, such as “Fear” for fright checks.
hint-gm-remove-pack = Removes a pack; characters keep what they already have from it.
hint-gm-open-one-shot = Fills a new table with a ready-made evening: characters, foes and your notes.

## During play

hint-gm-set = Overwrites numbers on a sheet; the log says so, and nothing is rolled.
hint-SetValues-values = The new numbers, as the sheet is to show them.
hint-SetValues-knowledge = Knowledge to add or change; one that you give no skill is struck off.

hint-gm-award = Rewards characters; with nothing filled in, each gets one destiny die.
hint-Award-character = Leave it empty for every player character who is alive and there.
hint-Award-destinyDice = They may exceed the character’s maximum until the next rest.
hint-Award-reputation = Buys new templates; 5 to 10 a session is usual.
hint-Award-grace = A god’s favour, which pays for rites; a minus takes it away.

hint-gm-pass-time = Moves the game’s clock on, and deals with whatever runs out or falls due.
hint-gm-undo = Takes back the latest action with everything that followed from it.
hint-Undo-action = Leave it empty for the latest; an earlier one goes by its number in the downloaded log.
hint-gm-redo = Restores the action that was taken back last, with the same dice.
hint-Redo-action = Leave it empty; a number makes sure that no other action is restored.

## At the end of an act or an evening

hint-gm-next-act = Begins the next of a Flick’s three acts.
hint-NextAct-characters = Those who furthered their agenda; each gets a Survival Point, up to three.
hint-NextAct-agendas = A character’s name, and their secret agenda for the new act.

hint-gm-end-session = Ends a session of a Franchise, and gives everyone 1 XP for taking part.
hint-EndSession-deserts = One row for each character who earned more: every tick is worth 1 XP.
hint-Deserts-explored = Explored a new place.
hint-Deserts-defeated = Defeated a dangerous adversary.
hint-Deserts-overcame = Overcame an obstacle without force.
hint-Deserts-playedTraits = Played out their weakness, dark secret or buddy.
hint-Deserts-extraordinary = Did something else extraordinary.
hint-Deserts-furtheredAgenda = Took a risk or made a sacrifice for their agenda.
hint-Deserts-extra = Further XP, or fewer with a minus sign.

hint-gm-close-evening = Ends the evening, so that anyone can check that its dice were fair; it cannot be undone.
