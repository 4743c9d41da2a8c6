### Will rolls and fright checks.

fright-nerve = Nerven
fright-own-table = Eigene Schrecktabelle verwenden
fright-own-table-help = Wenn du das Buch besitzt, tippe seine Tabelle in eine Tabellenkalkulation: in die erste Spalte den Wurf, etwa 4-5 oder 40+, in die zweite den Text. Speichere das als CSV und wähle es hier. Eine misslungene Schreckprobe zeigt dann deine Zeile, und du wendest an, was dort steht.
fright-rating-hint = Die Zahl wird zu ihrem Willen gezählt. Je niedriger sie ist, desto schlimmer.
