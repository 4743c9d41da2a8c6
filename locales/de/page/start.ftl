### The first page, and the form for a new table.

start-a-ready-made-one-shot = Einem fertigen One-Shot
start-admin-key = Admin-Schlüssel des Servers oder dein Mandantenschlüssel
start-an-empty-table = Einem leeren Tisch
start-api-reference = API-Referenz
start-bad-link = Dieser Link führt hier zu keinem Platz. Vielleicht wurde er entzogen: Bitte deine Spielleitung um einen neuen.
start-forget = Vergessen
start-forget-warning = Ohne den Link kommst du nicht mehr als { $name } an den Tisch { $table }.
start-joining-hint = Du willst mitspielen? Öffne den Link, den deine Spielleitung für dich erstellt hat.
start-motto = Ihr erzählt die Geschichte. Er hütet die Regeln und die Geheimnisse.
start-name-of-the-table = Name des Tisches
start-open-the-table = Tisch eröffnen
start-our-table = Unser Tisch
start-try-again = Erneut versuchen
start-unknown-seat = Dieser Browser kennt diesen Platz nicht. Öffne den Link, den deine Spielleitung für dich erstellt hat.
start-adventure-file = Die Datei des Abenteuers
start-an-adventure-file = Ein Abenteuer aus einer Datei
