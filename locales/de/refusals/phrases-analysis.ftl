# Words that the sentences of the simulator, the dice and their formulas take as values.

phrase-characters-in-a-simulation = Charaktere in einer Simulation
phrase-fights-to-simulate = Kämpfe, die sich simulieren ließen
phrase-horrors-in-a-simulation = Schrecken in einer Simulation
phrase-kinds-of-foe-in-a-simulation = Arten von Gegnern in einer Simulation

## Dice

phrase-coin = Münze
phrase-die = W{ $sides }
phrase-fate-die = Fate-Würfel
phrase-formula-remark = die Bemerkung

## Advice on a formula that cannot be read

phrase-formula-bad-number = Mit dieser Zahl kann eine Formel nicht rechnen.
phrase-formula-closing-bracket = Hier fehlt die schließende Klammer { $value }.
phrase-formula-d666 = Für drei Würfel als Ziffern schreib 100*W6+10*W6+W6. Für 666 Seiten schreib W(666).
phrase-formula-dice-of-dice = So fiele jeder Würfel weg. Um die Zahl der Würfel auszuwürfeln, schreib (2W6)W6; zum Multiplizieren schreib *.
phrase-formula-explode-or-multiply = Die Seitenzahl steht noch nicht fest. Schreib x=6, damit eine 6 explodiert, oder *6 zum Multiplizieren.
phrase-formula-failing-faces = Gib an, welche Augenzahlen Fehlschläge sind.
phrase-formula-modifiers-of-a-pool = Für einen Pool gibt es nur Behalten, Weglassen sowie cs oder cf mit einem Vergleich.
phrase-formula-modifiers-of-coins = Zu Münzen passt nur c0 oder c1, und beides passt nur zu Münzen.
phrase-formula-modifiers-of-fate-dice = Für Fate-Würfel gibt es nur Neuwürfeln, Behalten und Weglassen.
phrase-formula-name-of-value = Auf ein @ folgt der Name eines Werts.
phrase-formula-no-modifier = Das ist kein Modifikator, oder seine Zahl fehlt.
phrase-formula-no-repeats = Eine Formel wird einmal gewürfelt. Schick sie für jeden Wurf neu, oder schreib * zum Multiplizieren.
phrase-formula-no-such-operator = Zusammen mit dem Zeichen davor ergibt das ein Rechenzeichen, das es in Formeln nicht gibt.
phrase-formula-number-or-die = Hier gehört eine Zahl oder ein Würfel hin, etwa 2W6.
phrase-formula-number-too-large = Diese Zahl ist zu groß.
phrase-formula-operator = Setz ein Rechenzeichen davor, oder # für eine Bemerkung.
phrase-formula-own-faces = Die Seiten eines Würfels lassen sich nicht aufzählen. Schreib ihre Anzahl, wie in 3W6.
phrase-formula-pool-of-one = Ein Pool behält oder verwirft ganze Teile, und dieser hat nur einen. Setz den Modifikator an die Würfel, wie in 4W6kh3, oder Kommas zwischen die Teile.
phrase-formula-sign-includes = Würfelprogramme sind sich nicht einig, ob dieses Zeichen seine Zahl einschließt. Schreib <=, >= oder =.
phrase-formula-takes-values = So viele Werte braucht diese Funktion: { $value }.
phrase-formula-whole-number = Hier gehört eine ganze Zahl hin.
phrase-formula-write-cs = Um die Würfel zu zählen, die eine Zahl erreichen, schreib cs davor, wie in 5W6cs>=5. Für den Abstand einer Summe schreib ms.
