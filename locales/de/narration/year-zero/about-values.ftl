### Wozu die Werte auf einem Bogen da sind.

about-value-health = Schaden senkt sie. Bei 0 ist der Charakter gebrochen und kann nicht handeln.
about-value-stress = Jeder Punkt gibt deinen Würfen einen Würfel mehr, und eine 1 darauf kann Panik auslösen. Schrecken und das Strapazieren eines Wurfs erhöhen ihn.
about-value-survival-points = Nach einem Wurf bringt jeder einen Erfolg mehr. Die Spielleitung vergibt sie zwischen den Akten.
about-value-experience = Damit werden Fertigkeiten gesteigert und Spezialisierungen gelernt.
about-value-carry-limit = So viele gewöhnliche Gegenstände trägt der Charakter, ohne überladen zu sein.
about-value-natural-armour = Rüstung, die der Charakter hat, ohne eine zu tragen.
about-value-days-between-sleep = So viele Tage kommt der Charakter ohne Schlaf aus, bevor es ihm schadet.
