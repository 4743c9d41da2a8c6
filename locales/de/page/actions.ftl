### What a character can do now. The buttons' own labels come from the server.

actions-choose-a-target = Triff eine Wahl.
actions-not-now = gerade nicht möglich
actions-others = Weitere Möglichkeiten
actions-refused-targets = Gerade nicht möglich: { $count } weitere
actions-untried-targets = { $count } weitere stehen unter „Alle Aktionen“ zur Wahl.
