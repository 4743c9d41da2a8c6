### Hints for the fields that mean the same in every form. A hint that names the message, in another file, wins.

hint-buy = Takes the price from the character’s money.
hint-cures = The conditions that it ends.
hint-dice = Extra dice for this roll, or fewer with a minus sign.
hint-difficulty =
    .phase-six = A harder roll needs higher numbers on its dice.
    .year-zero = A harder roll has fewer dice.
hint-distance = Metres to the farthest target; leave it empty if all are in range.
hint-entry = Pick one from a pack to start from its values.
hint-helpers = Up to three, for a die each; another player’s character must first offer to help.
hint-hidden = Only the GM knows that they are there.
hint-is = Words that rules can depend on, such as silver or fire.
hint-manner =
    .phase-six = A reaction uses a saved action out of turn, and walking raises the minimum roll; usually empty.
hint-owner = Who plays this character; only the GM can pick someone else.
hint-piercing =
    .phase-six = How many points of the target’s protection it ignores.
hint-rules = What it does beyond its numbers; only the GM can write these.
hint-side = Those on one side are friends, and all others their enemies; if empty, NPCs are foes and the rest the party.
hint-stealth = Each adds a die or takes one away.
hint-supernatural = The specialty Occult Experience helps against it.
hint-vttId = Links the character to a token in a virtual tabletop such as Foundry; usually empty.
hint-x = The column, counted from 1 in the west.
hint-y = The row, counted from 1 in the north.
hint-text-run = Does what a typed line says, such as “check courage +1” or “attack ghoul with revolver”.
