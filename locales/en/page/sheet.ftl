### Sheets, gear and lists of pack entries.

sheet-ability-target-hint = Pick { $name } if it is aimed at nobody else.
sheet-affordable-only = Only what I can afford
sheet-all-groups = All groups
sheet-change-condition = Change the level or the time
sheet-condition-dangerous = This can kill, or take away control.
sheet-condition-death-save = Next death save in
sheet-condition-due = Next roll for it in
sheet-condition-ends = Ends in
sheet-condition-is-hidden = Only the GM knows of this.
sheet-condition-treated = Treatment is finished in
sheet-death-save-in = death save in { $time }
sheet-death-save-now = death save now
sheet-empty-values-hint = What you leave empty is worked out for you.
sheet-end-condition = End it
sheet-gear = Gear
sheet-group = Group
sheet-heals-in = heals in { $time }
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
sheet-roll-hint = Tap one to roll it. The percentage is the chance to succeed.
sheet-roll-with-modifiers = Roll with modifiers
sheet-export = Export
sheet-show-more = Show more ({ $count })
sheet-state = State
sheet-take-in-hand = Take in hand
sheet-to-succeed = to succeed
sheet-under-treatment = being treated
sheet-use = Use
sheet-uses-left = { $count ->
    [0] Used up
    [one] 1 use left
   *[other] { $count } uses left
    }
sheet-what-values-mean = What do these mean?
sheet-worn = Worn
sheet-remove-portrait = Remove portrait
