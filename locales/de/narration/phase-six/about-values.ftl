### Wozu die Werte auf einem Bogen da sind.

about-value-health = Jede Wunde kostet 1. Ist nichts mehr übrig, liegt der Charakter im Sterben.
about-value-boosts = Zusätzliche Gesundheit, die Wunden zuerst aufbrauchen.
about-value-stress = Schrecken erhöhen ihn, Beruhigen und Rast senken ihn. Am Maximum packt den Charakter das Grauen, oder er bekommt einen Tick, je nach Tisch.
about-value-base-stress = Stress, den weder Beruhigen noch Rast abbauen.
about-value-bonus-dice = Nach einem Wurf bringt jeder einen Würfel mehr. Sie kehren nach einer Rast zurück.
about-value-destiny-dice = Nach einem Wurf bringt jeder einen Würfel, der ab 4 gelingt, oder einen neuen Wurf. Sie kehren nach einer Rast zurück.
about-value-rerolls = Nach einem Wurf lässt jeder alle Würfel neu werfen. Sie kehren nach einer Rast zurück.
about-value-arcana = Zauber verbrauchen Arkana, und eine Rast bringt etwas davon zurück.
about-value-spell-points = Damit werden Zauber gelernt und verbessert.
about-value-actions = So viele Aktionen hat der Charakter in jeder Kampfrunde.
about-value-minimum-roll = Ein Würfel, der mindestens so viel zeigt, ist ein Erfolg.
about-value-protection = Schutz vor Treffern, der keine Rüstung braucht und sich nie verbraucht.
about-value-walk = So viele Meter geht der Charakter im Kampf.
about-value-run = So viele Meter rennt der Charakter im Kampf.
about-value-crawl = So viele Meter robbt der Charakter im Kampf.
