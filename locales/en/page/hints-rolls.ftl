### Hints for rolls, questions and standing orders.

hint-roll-formula = Rolls any dice that you type.
hint-RollFormula-formula = Such as 2d6+1, or 4d6kh3 to keep the highest three.
hint-RollFormula-character = Leave it empty to roll for nobody in particular.

hint-roll-check = Rolls a skill or an attribute, for one character or a whole group.
    .fright = Rolls three dice, which succeed at or under the character’s Will.
hint-RollCheck-character = Leave it empty for a group roll, or to roll dice for nobody.
hint-RollCheck-trait =
    .phase-six = The attribute, skill or knowledge to roll.
    .year-zero = The skill or attribute to roll; stress dice are added for you.
    .fright = Leave it empty: every roll in this game is against Will or self-control.
hint-RollCheck-dice =
    .phase-six = Extra dice, or fewer with a minus sign; with no trait picked, these are all the dice.
    .year-zero = { hint-RollCheck-dice.phase-six }
hint-RollCheck-needed =
    .phase-six = How many successes it takes; usually 1.
    .year-zero = { hint-RollCheck-needed.phase-six }
hint-RollCheck-group = Everyone rolls and the successes are added up; only the GM calls for it.
    .fright = Everyone makes the same roll; only the GM calls for it.
hint-RollCheck-remark = What the roll is for, as the log will show it.
hint-RollCheck-fright = Rolls against Will or self-control instead, for a character who has a Will.
    .fright = Tick it for a modifier or a self-control roll.
hint-Group-characters = “{ common-everyone }” is all of the party who are there and able.
hint-PhaseSixCheck-minimum = What a die must show to succeed, in place of the character’s own number; usually 5.
hint-YearZeroCheck-gear = An item that helps, and adds its bonus as gear dice.
hint-YearZeroCheck-passive = The roll cannot be pushed, as when noticing something by chance.
hint-YearZeroCheck-opponent = Rolls against you, and wins a tie.
hint-YearZeroCheck-opponentTrait = Leave it empty for the skill that usually resists yours.
hint-YearZeroCheck-specialties = Those that apply here; with none listed, you are asked about any that might.
hint-YearZeroCheck-stress = Stress dice, only for a roll with no character.
hint-YearZeroCheck-negotiation = { hint-stealth }
hint-YearZeroCheck-interrogation = Adds a die, and the prisoner resists with Stamina; pick them as the opponent.
hint-WillRoll-modifier = Added to the number to roll at or under, so a minus makes it harder.
hint-WillRoll-selfControl = The disadvantage to resist; its number is used in place of Will.
hint-WillRoll-will = The Will to roll against, only for a roll with no character.
hint-WillRoll-frightCheck = Only with no character: a failure also rolls a total for the result table.

hint-roll-spend = Changes a recent roll, if the character has something to spend on it.
    .phase-six = Spends a bonus die, a destiny die or a reroll on one of your last three checks.
    .year-zero = Pushes a recent roll for 1 stress, or spends a Survival Point on it.
hint-SpendOnRoll-option =
    .phase-six = Type “bonus die”, “destiny die” or “reroll”, or use the buttons under the roll in the log.
    .year-zero = Type “push” or “survival point”, or use the buttons under the roll in the log.

hint-roll-concealment = Rolls Perception to spot the most conspicuous thing that someone carries.
hint-RollConcealment-character = Who is looking.
hint-RollConcealment-watched = “{ common-everyone }” is all others of the party who are there.

hint-roll-table = Rolls on a table from a pack, and applies the result.
hint-RollTable-character = Whom the result happens to; leave it empty to just read it.
hint-RollTable-modifier = Added to the dice before the result is looked up.

hint-roll-supply = Rolls to see whether food, batteries or ammunition run low.
hint-RollSupply-item = Something that has a supply rating.

hint-roll-help = Offers another character an extra die on their next roll.
hint-OfferHelp-target = Who gets the help; leave it empty to take your offer back.

hint-prompt-answer = Answers a question that the table is waiting on.
hint-Answer-option = Leave it empty for the usual answer; the others are buttons under the question.
hint-Answer-text = Only for an answer in your own words, such as a name.

hint-prompt-set-orders = Lets a character answer the rules’ questions without being asked each time.
hint-SetOrders-automatic = Gives the usual answer at once to any question that has no answer below.
hint-SetOrders-answers = An answer that is not on offer when the question comes gives the usual one.
