### Hinweise zu den Gefahren in Year Zero.

hint-combat-expose = Setzt Charaktere einer Gefahr aus, etwa Feuer, Sturz, Gift oder Kälte.
hint-Expose-characters = „{ common-everyone }“ sind die Spielercharaktere, die da sind.
hint-Expose-water = Tiefes Wasser, in dem sie Ausdauer würfeln, um oben zu bleiben.
hint-Expose-cold = Bittere Kälte, die anhält, bis du den Zustand beendest.
hint-Expose-privation = Von nun an ohne Nahrung oder Schlaf.
hint-Fire-intensity = Die Würfel des Feuers, meist 3 bis 9; jede Sechs macht 1 Schaden.
hint-Explosion-blastPower = Die Würfel der Explosion: 3, 6, 9 oder 12.
hint-Explosion-range = Wie weit sie entfernt sind, höchstens Mittel; ohne Angabe Kurz.
hint-Fall-metres = Je 2 Meter machen 1 Schaden.
hint-Fall-jump = Sie springen mit Absicht und würfeln Beweglichkeit, um weniger Schaden zu nehmen.
hint-Water-under = Sie sind von Anfang an untergetaucht und würfeln jede Runde Ausdauer, um nicht zu ertrinken.
hint-Poison-kind = Macht jede Runde Schaden, lähmt für 10 Minuten oder bringt 6 Stunden Schlaf.
hint-Poison-toxicity = Seine Würfel gegen Ausdauer: 3 ist schwach, 6 stark und 9 extrem.
hint-Disease-virulence = Ihre Würfel gegen Ausdauer, jeden Tag aufs Neue; meist 6.
hint-Cold-every = Wie oft sie Ausdauer würfeln: Ein Abschnitt hat 10 Minuten, die übliche Schicht 6 Stunden.
hint-Cold-dice = Zusätzliche Würfel für eine Decke, warme Kleidung oder Ähnliches.
hint-Privation-food = Sie haben nichts zu essen, und nach einem Tag heilt kein Schaden mehr.
hint-Privation-sleep = Sie schlafen nicht, und nach einem Tag sinkt ihr Stress nicht mehr.

hint-combat-extinguish = Würfelt als langsame Aktion Beweglichkeit, um jemanden zu löschen, der brennt.
hint-Extinguish-target = Wer brennt; ohne Angabe du selbst.
hint-Extinguish-blanket = Eine Decke oder Ähnliches gibt 2 Würfel mehr.
