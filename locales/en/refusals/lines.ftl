# The refusals of the text language.

AMBIGUOUS_NAME = “{ $name }” could be several: { $names }. Type more of the name.
INCOMPLETE_LINE = Name the { $what }. It can be: { $names }.
    .no-character = You have no character yet. Make one, or ask the GM for one.
    .actor = Say who does it. End the line with “as” and a character’s name.
UNKNOWN_COMMAND = “{ $line }” is no formula, and nothing that can be done or answered just now. Type “help” for examples.
    .asked = “{ $line }” is nothing that can be done just now. A question is open: { $question } Answer with: { $names }.
    .help = Type a line such as “2d6+1”, “check courage +1”, “attack ghoul with knife”, “first aid ray”, “whisper gm I hide it” or “end turn”. To answer a question, type the answer. To act for someone, end the line with “as” and their name.
    .no-actor = “{ $line }” is no formula, and no answer that you can give now. For a character’s action, end the line with “as” and their name.
    .rest = This command has no use for “{ $rest }”.
UNKNOWN_NAME = There is no { $what } “{ $name }” here. It can be: { $names }.
    .none = There is no { $what } to choose.
phrase-line-answer = answer
phrase-line-character = character
phrase-line-question = open question
phrase-line-spell = spell
phrase-line-target = target
phrase-line-trait = trait
phrase-line-weapon = weapon
phrase-line-listener = seat or character
