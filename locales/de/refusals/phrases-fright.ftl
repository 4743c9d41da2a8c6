# Words that the sentences of Will rolls and fright checks take as values.

phrase-a-character-who-rolls = ein Charakter
phrase-body-without-violence = eine Leiche ohne Spuren von Gewalt
phrase-fields-of-a-pool = „{ name-trait }“, „{ name-dice }“, „{ name-difficulty }“ oder „{ name-needed }“
phrase-horrors-or-difficulty = Schrecken oder eine Schwierigkeit
phrase-name-of-a-disadvantage = der Name des Nachteils
phrase-self-control-numbers = Werte in Selbstbeherrschung
phrase-trait-but-will = andere Werte als den Willen
phrase-will-or-fright-check = „{ name-will }“ oder „{ name-frightCheck }“
