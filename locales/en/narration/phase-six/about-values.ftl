### What the values on a sheet are for.

about-value-health = Each wound takes 1. With none left, the character is dying.
about-value-boosts = Extra health, which wounds use up first.
about-value-stress = Horrors raise it, and calming down and rest lower it. At its maximum the character is overcome by dread or gains a tick, as the table plays.
about-value-base-stress = Stress that calming down and rest do not take away.
about-value-bonus-dice = After a roll, spend one to add a die. They come back after a rest.
about-value-destiny-dice = After a roll, spend one to add a die that succeeds on 4 or more, or to roll again. They come back after a rest.
about-value-rerolls = After a roll, spend one to throw all its dice again. They come back after a rest.
about-value-arcana = Casting a spell uses them up, and rest brings some back.
about-value-spell-points = They pay for learning and improving spells.
about-value-actions = How many actions the character has in each round of a fight.
about-value-minimum-roll = A die that shows this or more is a success.
about-value-protection = Protection against hits that needs no armour and is never used up.
about-value-walk = The metres that the character covers in a fight by walking.
about-value-run = The metres that the character covers in a fight by running.
about-value-crawl = The metres that the character covers in a fight by crawling.
