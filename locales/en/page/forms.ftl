### The limits of fields, what is wrong with one, and what a command destroys.

forms-at-least = { $min } or more
forms-max-length = up to { $max } characters
forms-range = { $min } to { $max }
forms-required = required

forms-choose-one = Choose one.
forms-end-by-tapping = To end a condition, tap it on the character’s card or sheet.
forms-fill-in = Fill this in.
forms-gear-choices = Make two choices, not { $count }.
forms-not-a-number = Enter a number.
forms-not-whole = Enter a whole number.
forms-out-of-range = Enter a number from { $min } to { $max }.
forms-points-not-spent = These must add up to { $budget }, not { $points }.
forms-too-long = Keep this to { $max } characters; it has { $length }.
forms-faults = { $count ->
    [one] One field is marked above.
   *[other] { $count } fields are marked above.
    }

forms-zone-is-occupied = A zone is being removed. That takes { $names } off the map.

warning-character-finish = Career points that are left become reputation, and nothing can be given back afterwards.
warning-character-remove = Nothing of the character is kept. Only Undo brings them back.
warning-character-remove-item = The item is removed. Only the GM’s Undo brings it back.
warning-gm-close-evening = { recap-close-warning }
warning-gm-remove-pack = The pack’s entries are removed from this table. Keep its file if you may want them again.
warning-journey-end = The map stays. The provisions do not.
warning-magic-forget = The spell is removed with all its improvements. Only the GM’s Undo brings it back as it was.
forms-add-a-field = Add more…
