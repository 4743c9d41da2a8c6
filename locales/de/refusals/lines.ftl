# The refusals of the text language.

AMBIGUOUS_NAME = „{ $name }“ passt auf mehrere: { $names }. Tippe mehr vom Namen.
INCOMPLETE_LINE = Es fehlt: { $what }. Zur Wahl stehen: { $names }.
    .no-character = Du hast noch keinen Charakter. Erstelle einen, oder bitte die Spielleitung darum.
    .actor = Sag, wer es tut. Beende die Zeile mit „als“ und dem Namen eines Charakters.
UNKNOWN_COMMAND = „{ $line }“ ist keine Formel und nichts, was sich gerade tun oder antworten lässt. Tippe „hilfe“ für Beispiele.
    .asked = „{ $line }“ lässt sich gerade nicht tun. Eine Frage ist offen: { $question } Antworte mit: { $names }.
    .help = Tippe eine Zeile wie „2W6+1“, „probe stärke +1“, „angriff ghul mit messer“, „erste hilfe ray“, „flüstere SL Ich verstecke es“ oder „zug beenden“. Auf eine Frage tippst du die Antwort. Um für jemanden zu handeln, beende die Zeile mit „als“ und dem Namen.
    .no-actor = „{ $line }“ ist keine Formel und keine Antwort, die du jetzt geben kannst. Für die Aktion eines Charakters beende die Zeile mit „als“ und seinem Namen.
    .rest = Mit „{ $rest }“ kann dieser Befehl nichts anfangen.
UNKNOWN_NAME = „{ $name }“ gibt es hier nicht. Gesucht war: { $what }. Zur Wahl stehen: { $names }.
    .none = Es steht nichts zur Wahl. Gesucht war: { $what }.
phrase-line-answer = eine Antwort
phrase-line-character = ein Charakter
phrase-line-question = eine offene Frage
phrase-line-spell = ein Zauber
phrase-line-target = ein Ziel
phrase-line-trait = ein Wert
phrase-line-weapon = eine Waffe
phrase-line-listener = ein Platz oder ein Charakter
