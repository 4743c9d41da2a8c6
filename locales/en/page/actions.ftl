### What a character can do now. The buttons' own labels come from the server.

actions-choose-a-target = Choose one.
actions-not-now = not possible now
actions-others = Other things to do
actions-refused-targets = Not possible now: { $count } more
actions-untried-targets = { $count } more can be chosen under “All actions”.
