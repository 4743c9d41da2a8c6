### Talk, notes, clocks, calls for rolls, scenes and the workshop.

everyone = allen
said = { $speaker }: „{ $text }“
whispered = { $speaker } flüstert { $to } zu: „{ $text }“
narrated = { $text }

note-written = { $seat } schreibt „{ $name }“.
note-changed = { $seat } ändert „{ $name }“.
note-shown = { $seat } zeigt { $to } „{ $name }“.
note-hidden = { $seat } verbirgt „{ $name }“ wieder.
note-removed = { $seat } entfernt „{ $name }“.
portrait-set = { $who } hat ein neues Porträt.
portrait-removed = { $who } hat kein Porträt mehr.

clock-prepared = Die Uhr „{ $name }“ ist bereit zum Start.
clock-set = Die Uhr „{ $name }“ läuft, mit noch { $left } von { $steps } Schritten.
clock-moved = Die Uhr „{ $name }“ hat noch { $left } von { $steps } Schritten.
clock-ran-out = Die Uhr „{ $name }“ ist abgelaufen.
clock-removed = Die Uhr „{ $name }“ wird entfernt.

roll-called = { $seat } bittet { $names } um einen Wurf: { $label }.
ask-called-roll = { $secret ->
    [0] Die Spielleitung bittet { $who } um einen Wurf: { $label }.
   *[other] Die Spielleitung bittet { $who } um einen Wurf: { $label }. Nur sie sieht die Würfel.
    }
orders-for-called-roll = Ein Wurf, um den die Spielleitung bittet
call-roll = Jetzt würfeln
call-decline = Nicht versuchen
about-call-roll = Die Probe wird jetzt gewürfelt.
about-call-decline = Es wird nicht gewürfelt, und die Probe gilt als nicht bestanden.
call-declined = { $who } würfelt nicht.
call-closed = Bestanden: { $passed } von { $asked }.

scene-opened = { $name }. { $text }
the-truth = Die Wahrheit
the-start = der Anfang des Abenteuers
own-pack = Eigenes Paket dieses Tisches
entry-saved = { $seat } speichert { $name } in der Werkstatt.
entry-removed = { $seat } entfernt { $name } aus der Werkstatt.
pack-start-left-out = Es ist ein Abenteuer. Einstieg, Einstellungen, Charaktere und wartende Gegner kommen nur an einen Tisch, der damit begonnen wird.
