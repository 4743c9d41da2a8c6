# Words that the sentences of Will rolls and fright checks take as values.

phrase-a-character-who-rolls = a character
phrase-body-without-violence = a body with no sign of violence
phrase-fields-of-a-pool = “{ name-trait }”, “{ name-dice }”, “{ name-difficulty }” or “{ name-needed }”
phrase-horrors-or-difficulty = horrors or difficulty
phrase-name-of-a-disadvantage = a disadvantage's name
phrase-self-control-numbers = self-control numbers
phrase-trait-but-will = trait but will
phrase-will-or-fright-check = “{ name-will }” or “{ name-frightCheck }”
