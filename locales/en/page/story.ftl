### A story's opening, and the moments that take a player's screen.

moment-death = Death
moment-dread = Dread
moment-dying = At death’s door
moment-fright = Fright
moment-injury = Critical injury
moment-panic = Panic
story-begin = Begin
story-for-the-gm = For your eyes only
story-read-aloud = Read this aloud
