## Zustände

about-condition-dead = Der Charakter kann weder handeln noch würfeln noch geheilt werden. Nur die Spielleitung kann ihn zurückholen.
about-condition-fright-stunned = Der Charakter kann nicht handeln, aber erneut erschrecken. Der Zustand endet je nach Ergebnis der Schreckprobe nach Ablauf seiner Dauer oder wenn ein wiederholter Wurf auf Wille oder KO gelingt.
about-condition-fright-fainted = Der Charakter ist hilflos und kann nicht handeln. Der Zustand endet je nach Ergebnis der Schreckprobe nach Ablauf seiner Dauer oder wenn ein wiederholter Wurf auf Wille oder KO gelingt.
about-condition-fright-sick = Dem Charakter ist vor Schreck übel. Das wird am Tisch ausgespielt; der Server ändert keinen Wurf. Der Zustand endet je nach Ergebnis der Schreckprobe nach Ablauf seiner Dauer oder wenn ein wiederholter Wurf auf Wille oder KO gelingt.
about-condition-fright-panicked = Der Charakter handelt in Panik, wie es das Ergebnis der Schreckprobe beschreibt. Das wird am Tisch ausgespielt; der Server ändert keinen Wurf. Der Zustand endet je nach Ergebnis der Schreckprobe nach Ablauf seiner Dauer oder wenn ein wiederholter Wurf auf Wille oder KO gelingt.
about-condition-fright-entranced = Der Charakter kann sich nicht von dem abwenden, was er gesehen hat. Das wird am Tisch ausgespielt; der Server ändert keinen Wurf. Der Zustand endet je nach Ergebnis der Schreckprobe nach Ablauf seiner Dauer oder wenn ein wiederholter Wurf auf Wille oder KO gelingt.

## Optionen

about-option-keep = Der Wurf bleibt, wie er ist. Das kostet nichts.
about-option-accept = Das gewürfelte Ergebnis tritt ein, mit allen Zuständen und Verlusten.
about-option-roll-again = Das Ergebnis entfällt, und auf der Ergebnistabelle wird mit derselben Differenz neu gewürfelt. Das kostet nichts.
about-option-name = Gib der bleibenden Eigenschaft, die der Schreck hinterlässt, einen Namen. Sie kommt auf den Bogen und senkt die Punktsumme.
about-option-unnamed = Die bleibende Eigenschaft kommt ohne Namen auf den Bogen und senkt die Punktsumme. Die Spielleitung kann sie später benennen.
about-option-nobody-else = Es kommt niemand mehr hinzu.

## Gegenstände

about-item-first-aid = Damit wird Erste Hilfe geleistet.
