### Sheets, gear and lists of pack entries.

sheet-affordable-only = Only what I can afford
sheet-all-groups = All groups
sheet-empty-values-hint = What you leave empty is worked out for you.
sheet-gear = Gear
sheet-group = Group
sheet-in-hand = In hand
sheet-knowledge = Knowledge
sheet-more = More…
sheet-no-character = You have no character yet. Make one, or ask the GM to hand you one.
sheet-nobody-is-here-yet = Nobody is here yet.
sheet-not-visible = Their sheet is not yours to see.
sheet-nothing-matches = Nothing matches.
sheet-points-spent = { $points } of { $budget } points
sheet-put-away = Put away
sheet-put-on = Put on
sheet-reload = Reload
sheet-roll-with-modifiers = Roll with modifiers
sheet-show-more = Show more ({ $count })
sheet-state = State
sheet-take-in-hand = Take in hand
sheet-to-succeed = to succeed
sheet-unarmed = Unarmed
sheet-use = Use
sheet-worn = Worn
