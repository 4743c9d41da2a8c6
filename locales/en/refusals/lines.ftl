# The refusals of the text language.

AMBIGUOUS_NAME = “{ $name }” could be several: { $names }. Type more of the name.
INCOMPLETE_LINE = Name the { $what }. It can be: { $names }.
    .actor = Say who does it. End the line with “as” and a character’s name.
UNKNOWN_COMMAND = “{ $line }” is no formula, and nothing that can be done or answered now. Lines look like “check courage +1”, “attack ghoul” or “2d6+1”.
    .no-actor = “{ $line }” is no formula, and no answer that you can give now. For a character’s action, end the line with “as” and their name.
    .rest = This command has no use for “{ $rest }”.
UNKNOWN_NAME = There is no { $what } “{ $name }” here.
    .none = There is no { $what } to choose.
phrase-line-answer = answer
phrase-line-character = character
phrase-line-question = open question
phrase-line-spell = spell
phrase-line-target = target
phrase-line-trait = trait
phrase-line-weapon = weapon
