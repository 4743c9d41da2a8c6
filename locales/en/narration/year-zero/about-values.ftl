### What the values on a sheet are for.

about-value-health = Damage lowers it. At 0 the character is broken, and cannot act.
about-value-stress = Each point adds a die to your rolls, and a 1 on such a die can bring panic. Horrors and pushing a roll raise it.
about-value-survival-points = After a roll, spend one to add a success. The GM gives them out between acts.
about-value-experience = It pays for higher skills and new specialties.
about-value-carry-limit = How many regular items the character can carry without being encumbered.
about-value-natural-armour = Armour that the character has without wearing any.
about-value-days-between-sleep = How many days the character can go without sleep before it harms them.
