### Hinweise zu Würfen, Fragen und Daueranweisungen.

hint-roll-formula = Würfelt, was immer du eintippst.
hint-RollFormula-formula = Etwa 2W6+1, oder 4W6kh3 für die höchsten drei.
hint-RollFormula-character = Lass es leer, um für niemand Bestimmten zu würfeln.

hint-roll-check = Würfelt auf eine Fertigkeit oder ein Attribut, für einen Charakter oder die ganze Gruppe.
    .fright = Würfelt drei Würfel, die höchstens den Willen des Charakters ergeben dürfen.
hint-RollCheck-character = Lass es leer für eine Gruppenprobe oder einen Wurf ohne Charakter.
hint-RollCheck-trait =
    .phase-six = Das Attribut, die Fertigkeit oder das Wissen für die Probe.
    .year-zero = Die Fertigkeit oder das Attribut für die Probe; Stresswürfel kommen von selbst dazu.
    .fright = Lass es leer: In diesem Spiel geht jeder Wurf gegen Wille oder Selbstbeherrschung.
hint-RollCheck-dice =
    .phase-six = Zusätzliche Würfel, mit Minus weniger; ohne gewählten Wert sind das alle Würfel.
    .year-zero = { hint-RollCheck-dice.phase-six }
hint-RollCheck-needed =
    .phase-six = So viele Erfolge braucht die Probe; meist 1.
    .year-zero = { hint-RollCheck-needed.phase-six }
hint-RollCheck-group = Alle würfeln, und die Erfolge zählen zusammen; das sagt nur die Spielleitung an.
    .fright = Alle machen denselben Wurf; das sagt nur die Spielleitung an.
hint-RollCheck-remark = Wofür der Wurf ist; so steht es dann im Protokoll.
hint-RollCheck-fright = Würfelt stattdessen gegen Wille oder Selbstbeherrschung, sofern der Charakter einen Willen hat.
    .fright = Kreuze es an für einen Modifikator oder einen Selbstbeherrschungswurf.
hint-Group-characters = „{ common-everyone }“ sind alle aus der Gruppe, die da und handlungsfähig sind.
hint-PhaseSixCheck-minimum = Was ein Würfel für einen Erfolg zeigen muss, anstelle des Werts auf dem Bogen; meist 5.
hint-YearZeroCheck-gear = Ein hilfreicher Gegenstand, der seinen Bonus als Ausrüstungswürfel gibt.
hint-YearZeroCheck-passive = Der Wurf lässt sich nicht strapazieren, etwa wenn jemand zufällig etwas bemerkt.
hint-YearZeroCheck-opponent = Würfelt gegen dich und gewinnt bei Gleichstand.
hint-YearZeroCheck-opponentTrait = Ohne Angabe die Fertigkeit, die deiner üblicherweise entgegensteht.
hint-YearZeroCheck-specialties = Die hier greifen; ohne Angabe wirst du nach denen gefragt, die passen könnten.
hint-YearZeroCheck-stress = Stresswürfel, nur für einen Wurf ohne Charakter.
hint-YearZeroCheck-negotiation = { hint-stealth }
hint-YearZeroCheck-interrogation = Gibt einen Würfel, und der Gefangene widersteht mit Ausdauer; wähle ihn als Gegenspieler.
hint-WillRoll-modifier = Kommt zum Zielwert hinzu; ein Minus macht es also schwerer.
hint-WillRoll-selfControl = Der Nachteil, dem es zu widerstehen gilt; sein Wert ersetzt den Willen.
hint-WillRoll-will = Der Wille, gegen den gewürfelt wird; nur für einen Wurf ohne Charakter.
hint-WillRoll-frightCheck = Nur ohne Charakter: Ein Fehlschlag würfelt auch die Summe für die Ergebnistabelle aus.

hint-roll-spend = Ändert einen der letzten Würfe, wenn der Charakter etwas dafür einsetzen kann.
    .phase-six = Setzt für eine deiner letzten drei Proben einen Bonuswürfel, Schicksalswürfel oder Wiederholungswurf ein.
    .year-zero = Strapaziert einen der letzten Würfe für 1 Stress oder gibt einen Überlebenspunkt dafür aus.
hint-SpendOnRoll-option =
    .phase-six = Tippe „bonus die“, „destiny die“ oder „reroll“, oder nimm die Knöpfe unter dem Wurf im Protokoll.
    .year-zero = Tippe „push“ oder „survival point“, oder nimm die Knöpfe unter dem Wurf im Protokoll.

hint-roll-concealment = Würfelt Wahrnehmung, um das Auffälligste zu entdecken, das jemand bei sich trägt.
hint-RollConcealment-character = Wer hinsieht.
hint-RollConcealment-watched = „{ common-everyone }“ sind alle anderen aus der Gruppe, die da sind.

hint-roll-table = Würfelt auf einer Tabelle aus einem Paket und wendet das Ergebnis an.
hint-RollTable-character = Wen das Ergebnis trifft; lass es leer, um es nur zu lesen.
hint-RollTable-modifier = Kommt zum Wurf hinzu, bevor das Ergebnis nachgeschlagen wird.

hint-roll-supply = Würfelt, ob Proviant, Batterien oder Munition knapper werden.
hint-RollSupply-item = Etwas, das einen Vorratswert hat.

hint-roll-help = Bietet einem anderen Charakter einen Würfel mehr für den nächsten Wurf an.
hint-OfferHelp-target = Wer die Hilfe bekommt; lass es leer, um das Angebot zurückzuziehen.

hint-prompt-answer = Beantwortet eine Frage, auf die der Tisch wartet.
hint-Answer-option = Lass es leer für die übliche Antwort; die anderen stehen als Knöpfe unter der Frage.
hint-Answer-text = Nur für eine Antwort in eigenen Worten, etwa einen Namen.

hint-prompt-set-orders = Lässt einen Charakter die Fragen der Regeln beantworten, ohne jedes Mal nachzufragen.
hint-SetOrders-automatic = Gibt sofort die übliche Antwort auf jede Frage, für die unten keine steht.
hint-SetOrders-answers = Steht die Antwort bei der Frage nicht zur Wahl, gilt die übliche.
