### Hinweise zu Feldern, die in jedem Formular dasselbe bedeuten. Ein Hinweis, der die Nachricht nennt, geht vor.

hint-buy = Zieht den Preis vom Geld des Charakters ab.
hint-cures = Die Zustände, die damit enden.
hint-dice = Zusätzliche Würfel für diesen Wurf, mit Minus weniger.
hint-difficulty =
    .phase-six = Ein schwererer Wurf braucht höhere Augenzahlen.
    .year-zero = Ein schwererer Wurf hat weniger Würfel.
hint-distance = Meter bis zum fernsten Ziel; lass es leer, wenn alle in Reichweite sind.
hint-entry = Wähle etwas aus einem Paket, um dessen Werte zu übernehmen.
hint-helpers = Bis zu drei, für je einen Würfel; fremde Spielercharaktere müssen ihre Hilfe erst anbieten.
hint-hidden = Nur die Spielleitung weiß, dass es sie gibt.
hint-is = Wörter, von denen Regeln abhängen können, etwa silver oder fire.
hint-manner =
    .phase-six = Eine Reaktion nutzt eine aufgesparte Aktion außerhalb des Zugs, im Gehen steigt der Mindestwurf; meist leer.
hint-owner = Wer diesen Charakter spielt; nur die Spielleitung kann jemand anderen wählen.
hint-piercing =
    .phase-six = So viele Punkte vom Schutz des Ziels zählen nicht.
hint-rules = Was es über seine Zahlen hinaus bewirkt; das darf nur die Spielleitung eintragen.
hint-side = Wer auf derselben Seite steht, ist Freund, alle anderen sind Gegner; ohne Angabe sind NSC Gegner und der Rest die Gruppe.
hint-stealth = Jeder Umstand gibt oder nimmt einen Würfel.
hint-supernatural = Die Spezialisierung Okkulte Erfahrung hilft dagegen.
hint-vttId = Verknüpft den Charakter mit einer Figur in einem virtuellen Spieltisch wie Foundry; meist leer.
hint-x = Gezählt ab 1 im Westen.
hint-y = Gezählt ab 1 im Norden.
hint-text-run = Tut, was eine getippte Zeile sagt, etwa „probe stärke +1“ oder „angriff ghul mit revolver“.
