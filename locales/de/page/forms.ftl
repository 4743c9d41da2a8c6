### Die Grenzen der Felder, was an einem nicht stimmt, und was ein Befehl zerstört.

forms-at-least = ab { $min }
forms-max-length = bis zu { $max } Zeichen
forms-range = { $min } bis { $max }
forms-required = Pflichtfeld

forms-choose-one = Triff eine Wahl.
forms-end-by-tapping = Um einen Zustand zu beenden, tippe ihn auf der Karte oder dem Bogen des Charakters an.
forms-fill-in = Fülle das aus.
forms-gear-choices = Triff zwei Wahlen, nicht { $count }.
forms-not-a-number = Gib eine Zahl ein.
forms-not-whole = Gib eine ganze Zahl ein.
forms-out-of-range = Gib eine Zahl von { $min } bis { $max } ein.
forms-points-not-spent = Die Summe muss { $budget } sein, nicht { $points }.
forms-too-long = Erlaubt sind { $max } Zeichen, das sind { $length }.
forms-faults = { $count ->
    [one] Ein Feld ist oben markiert.
   *[other] { $count } Felder sind oben markiert.
    }

forms-zone-is-occupied = Eine Zone wird entfernt. Damit ist nicht mehr auf dem Plan: { $names }.

warning-character-finish = Übrige Karrierepunkte werden zu Reputation, und danach lässt sich nichts mehr zurückgeben.
warning-character-remove = Vom Charakter bleibt nichts erhalten. Nur „{ verb-gm-undo }“ holt ihn zurück.
warning-character-remove-item = Der Gegenstand wird entfernt. Nur die Spielleitung kann das rückgängig machen.
warning-gm-close-evening = { recap-close-warning }
warning-gm-remove-pack = Die Einträge des Pakets werden von diesem Tisch entfernt. Behalte die Datei, falls du sie wieder brauchst.
warning-journey-end = Die Karte bleibt, die Vorräte nicht.
warning-magic-forget = Der Zauber wird mit allen Verbesserungen entfernt. Nur die Spielleitung kann das rückgängig machen.
forms-add-a-field = Mehr hinzufügen …
