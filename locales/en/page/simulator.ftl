### The simulator and its forecast.

simulator-any = Any
simulator-average-rounds = { $mean } rounds on average ({ $low }–{ $high })
simulator-dies-in-the-fight = Dies in the fight
simulator-dread = Dread
simulator-fights-by-their-rounds = Fights by their rounds
simulator-foes-at-the-table = Foes at the table
simulator-footnote = { $runs } runs, with seed { $seed }. The small figures are 95% intervals.
simulator-goes-down = Goes down
simulator-hold-back = The party neither pushes nor spends dice
simulator-horror = Horror
simulator-horrors-in-their-order = Horrors, in their order
simulator-introduction = Plays copies of the characters through it many times. The table stays as it is.
simulator-is-dying = Is dying
simulator-its-time-ran-out = Its time ran out.
simulator-new-foes = New foes
simulator-panics = Panics
simulator-playing-it-through = Playing it through…
simulator-runs = Runs
simulator-seed = Seed
simulator-someone-is-dying = Someone is dying
simulator-takes-fright = Takes fright
simulator-the-foes = The foes
simulator-the-foes-win = The foes win
simulator-the-forecast = The forecast
simulator-the-party-wins = The party wins
simulator-undecided = Undecided
