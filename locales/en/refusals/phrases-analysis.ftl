# Words that the sentences of the simulator, the dice and their formulas take as values.

phrase-characters-in-a-simulation = characters in a simulation
phrase-fights-to-simulate = fights to simulate
phrase-horrors-in-a-simulation = horrors in a simulation
phrase-kinds-of-foe-in-a-simulation = kinds of foe in a simulation

## Dice

phrase-coin = coin
phrase-die = d{ $sides }
phrase-fate-die = fate die
phrase-formula-remark = the remark

## Advice on a formula that cannot be read

phrase-formula-bad-number = That is no number that a formula can hold.
phrase-formula-closing-bracket = A closing { $value } belongs here.
phrase-formula-d666 = For three dice read as digits, write 100*d6+10*d6+d6. For 666 sides, write d(666).
phrase-formula-dice-of-dice = That would drop every die. To roll for the number of dice, write (2d6)d6; to multiply, write *.
phrase-formula-explode-or-multiply = The sides are not known yet, so write x=6 to explode on a 6, or *6 to multiply.
phrase-formula-failing-faces = Say which faces fail.
phrase-formula-modifiers-of-a-pool = A pool takes only keep, drop, and cs or cf with a comparison.
phrase-formula-modifiers-of-coins = Coins, and only coins, take c0 or c1.
phrase-formula-modifiers-of-fate-dice = Fate dice take only reroll, keep and drop.
phrase-formula-name-of-value = The name of a value follows an @.
phrase-formula-no-modifier = That is no modifier, or it lacks its number.
phrase-formula-no-repeats = A formula is rolled once. Send it again for each roll, or write * to multiply.
phrase-formula-no-such-operator = With what stands before it, that makes an operator that formulas do not have.
phrase-formula-number-or-die = A number or a die, such as 2d6, belongs here.
phrase-formula-number-too-large = That number is too large.
phrase-formula-operator = Write an operator before it, or # to start a remark.
phrase-formula-own-faces = A die cannot list its faces. Write its number of sides, as in 3d6.
phrase-formula-pool-of-one = A pool keeps or drops whole members, and this has one. Put the modifier on the dice, as in 4d6kh3, or commas between the members.
phrase-formula-sign-includes = Dice rollers disagree on whether that sign includes its number. Write <=, >= or =.
phrase-formula-takes-values = It takes { $value } values.
phrase-formula-whole-number = A whole number belongs here.
phrase-formula-write-cs = To count the dice that reach a number, write cs before it, as in 5d6cs>=5. For a total's margin, write ms.
