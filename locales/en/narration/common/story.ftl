### Talk, notes, clocks, calls for rolls, scenes and the workshop.

everyone = everyone
said = { $speaker }: “{ $text }”
whispered = { $speaker } whispers to { $to }: “{ $text }”
narrated = { $text }

note-written = { $seat } writes “{ $name }”.
note-changed = { $seat } changes “{ $name }”.
note-shown = { $seat } shows “{ $name }” to { $to }.
note-hidden = { $seat } hides “{ $name }” again.
note-removed = { $seat } removes “{ $name }”.
portrait-set = { $who } has a new portrait.
portrait-removed = { $who } no longer has a portrait.

clock-prepared = The clock “{ $name }” is ready to be started.
clock-set = The clock “{ $name }” is running, with { $left } of { $steps } steps left.
clock-moved = The clock “{ $name }” has { $left } of { $steps } steps left.
clock-ran-out = The clock “{ $name }” has run out.
clock-removed = The clock “{ $name }” is removed.

roll-called = { $seat } asks { $names } to roll { $label }.
ask-called-roll = { $secret ->
    [0] The GM asks { $who } to roll { $label }.
   *[other] The GM asks { $who } to roll { $label }. Only the GM will see the dice.
    }
orders-for-called-roll = A roll that the GM calls for
call-roll = Roll it
call-decline = Don’t try
about-call-roll = The check is rolled now.
about-call-decline = Nothing is rolled, and the check counts as not passed.
call-declined = { $who } does not roll.
call-closed = Passed: { $passed } of { $asked }.

scene-opened = { $name }. { $text }
the-truth = The truth
the-start = the adventure’s start
own-pack = This table’s own pack
entry-saved = { $seat } saves { $name } in the workshop.
entry-removed = { $seat } removes { $name } from the workshop.
pack-start-left-out = It is an adventure. Its opening, settings, characters and waiting foes come only to a table that is begun from it.
