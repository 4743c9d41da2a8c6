### The names of the kinds of prompt and of their answers, for standing orders.

orders-for-fright = Ob das Ergebnis eines Schrecks passt
orders-for-trait = Die Eigenschaft benennen, die ein Schreck hinterlässt
