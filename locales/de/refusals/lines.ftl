# The refusals of the text language.

AMBIGUOUS_NAME = „{ $name }“ passt auf mehrere: { $names }. Tippe mehr vom Namen.
INCOMPLETE_LINE = Es fehlt: { $what }. Zur Wahl stehen: { $names }.
    .actor = Sag, wer es tut. Beende die Zeile mit „als“ und dem Namen eines Charakters.
UNKNOWN_COMMAND = „{ $line }“ ist keine Formel und nichts, was sich jetzt tun oder antworten lässt. Zeilen sehen so aus: „probe stärke +1“, „angriff ghul“ oder „2W6+1“.
    .no-actor = „{ $line }“ ist keine Formel und keine Antwort, die du jetzt geben kannst. Für die Aktion eines Charakters beende die Zeile mit „als“ und seinem Namen.
    .rest = Mit „{ $rest }“ kann dieser Befehl nichts anfangen.
UNKNOWN_NAME = „{ $name }“ gibt es hier nicht. Gesucht war: { $what }.
    .none = Es steht nichts zur Wahl. Gesucht war: { $what }.
phrase-line-answer = eine Antwort
phrase-line-character = ein Charakter
phrase-line-question = eine offene Frage
phrase-line-spell = ein Zauber
phrase-line-target = ein Ziel
phrase-line-trait = ein Wert
phrase-line-weapon = eine Waffe
