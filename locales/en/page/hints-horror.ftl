### Hints for stress, quirks and fright checks.

## Stress

hint-horror-confront = Makes characters face something terrible.
    .phase-six = Makes characters face something terrible, and rolls a stress test for each.
    .year-zero = Makes characters face something terrible; each rolls Insight to take less stress.
    .fright = Makes characters face something terrible, and rolls a fright check for each.
hint-Confront-characters = “{ common-everyone }” is all of the party who are there and awake.
hint-Confront-horrors =
    .phase-six = Several at once make one roll, against the worst of them.
    .year-zero = { hint-Confront-horrors.phase-six }
hint-Confront-fright = Rolls a fright check instead, for characters who have a Will.
    .fright = Tick it, and then say what makes the fright worse or milder.
hint-Horror-name = What the players are told that they face.
hint-Horror-passed = Stress for those who pass the test: the 1 in “1/2”.
hint-Horror-failed = Stress for those who fail the test: the 2 in “1/2”.
hint-Horror-entry = A foe from a pack, whose stress is then used.
hint-Horror-situation = A ready-made horror, which brings its own name and stress.
hint-Horror-stress = The most stress that it gives; each success takes 1 off.
hint-Horror-dread = { hint-Foe-dread }

hint-horror-stress = Gives stress with no roll to resist it.
hint-GiveStress-characters = { hint-Confront-characters }
hint-GiveStress-dread = Plunges them into dread at once, in place of an amount of stress.

hint-horror-calm = Lowers a character’s stress.
    .phase-six = Lowers stress with an hour of something soothing, though never below base stress.
    .year-zero = Lowers stress through a friend’s Calming Presence, or by as much as the GM says.
hint-Calm-activity = Meditation or a diary takes off 1 stress, a talk or a cat 2, and the rest is up to the GM.
hint-Calm-stress = How much stress goes; only the GM enters this.
hint-Calm-helper = Someone nearby with Calming Presence, who takes off 1 stress once in 10 minutes.

hint-horror-panic = Rolls a die plus the character’s stress; from 7 up, they panic.

## Quirks

hint-horror-therapy = Lowers stress or base stress and cures quirks, by as much as you say.
hint-Therapy-stress = How much stress goes.
hint-Therapy-baseStress = How much goes of the lasting stress that no rest removes.
hint-Therapy-quirks = The quirks or ticks that are cured, by their names on the sheet.

hint-horror-set-quirk = Writes a quirk or a tick on a sheet, or rewrites the one of that name.
hint-SetQuirk-quirk = Tick it to describe the quirk or pick one from a pack.
hint-SetQuirk-replaces = The name of one that is struck off in its place.
hint-Quirk-text = How it shows in play.
hint-Quirk-modifiers = The values that it raises, or lowers with a minus sign.
hint-Quirk-knowledge = Any knowledge that comes with it.

## Fright checks

hint-Fright-threat = Only you see this name; each check against it in the last 24 hours gives +1.
hint-Fright-monster = How frightening the monster is, from 0 to −10 for the worst.
hint-Fright-monsters = A horde gives −1 each at 5, 10, 20, 50 and 100.
hint-Fright-body = One laid out for burial gives +6, an unmarked one +2, and a victim of violence 0.
hint-Fright-grisly = Takes off 1 to 3 for a mutilated body.
hint-Fright-dependent = The victim is someone in their care: −6.
hint-Fright-touched = It touches them: −1.
hint-Fright-distant = It is 100 yards or more away: +1.
hint-Fright-remote = They see it from elsewhere, as on a screen: +3.
hint-Fright-isolated = The place is far from any help: −1.
hint-Fright-dark = It is night or dark: −1, except for night dwellers.
hint-Fright-daylight = Troubles only night dwellers: −1.
hint-Fright-alone = They are alone, or think so: −2.
hint-Fright-experienced = They have met this kind of threat before: +1.
hint-Fright-briefed = Adds 1 to 3 for how well they were told what to expect.
hint-Fright-atRisk = They could get hurt, so Cowardice counts.
hint-Fright-charging = They are charging in, which gives a daredevil +1.
hint-Fright-sworn = They are sworn to oppose it, which gives +1 with a Higher Purpose.
hint-Fright-modifier = Anything else; a minus makes the check harder.
hint-Fright-table = Where a failure’s result is looked up; “Fear” if empty.
hint-Fright-unreviewed = Applies the result without first asking you whether it fits.

hint-horror-set-will = Gives a character a Will for fright checks, or changes it and what frights have left behind.
hint-SetWill-traits = Replaces their Will and everything that bears on it.
hint-SetWill-fatigueLost = How much they have lost in all; 0 restores it.
hint-SetWill-acquired = The name of a trait left by a fright, to strike it off and give its points back.
hint-SetWill-renameTo = Gives that trait a new name instead of striking it off.
hint-WillTraits-will = Three dice must roll this or less; 10 is average.
hint-WillTraits-fearlessness = Added to fright checks; a minus is Fearfulness.
hint-WillTraits-combatReflexes = +2 to fright checks.
hint-WillTraits-combatParalysis = −2 to fright checks.
hint-WillTraits-cowardice = Takes 1 to 4 off fright checks when they could get hurt.
hint-WillTraits-xenophilia = Adds 1 to 4 to fright checks against monsters.
hint-WillTraits-daredevil = +1 to fright checks while charging in.
hint-WillTraits-higherPurpose = +1 against what they are sworn to oppose.
hint-WillTraits-unfazable = Never has to make a fright check.
hint-WillTraits-nightDweller = Is uneasy in daylight, not in the dark.
hint-WillTraits-selfControl = Each disadvantage, with the number to resist it: 6, 9, 12 or 15.
hint-WillTraits-points = The character’s point total, which traits left by frights lower.
hint-WillTraits-fatigueLost = What frights have cost them so far; usually 0.
hint-WillTraits-ht = Their bodily health. It is rolled to recover from some frights; 10 if empty.
hint-WillTraits-fatiguePoints = How much fatigue they have when rested; usually as much as their HT.
hint-WillRoll-ht = Rolls against their bodily health, in place of Will.
