### The names of the kinds of prompt and of their answers, for standing orders.

option-ask = Jedes Mal fragen
option-default = Die übliche Antwort
orders-for-spend = Einen misslungenen Wurf ändern
orders-for-rule = Ob eine Regel gilt, die dich fragt
orders-for-prey = Wen ein Monster nach seiner Tabelle angreift
orders-for-near = Wer nah genug für eine Wirkung ist
orders-for-fright = Ob das Ergebnis eines Schrecks passt
orders-for-trait = Die Eigenschaft benennen, die ein Schreck hinterlässt
about-option-ask = Du wirst jedes Mal gefragt, wenn die Frage aufkommt.
about-option-default = Du wirst nicht gefragt. Der Server nimmt die Antwort, die er als die übliche markiert.
