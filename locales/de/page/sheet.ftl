### Sheets, gear and lists of pack entries.

sheet-ability-target-hint = Wähle { $name }, wenn sie auf niemand anderen zielt.
sheet-affordable-only = Nur, was ich mir leisten kann
sheet-all-groups = Alle Gruppen
sheet-change-condition = Stufe oder Dauer ändern
sheet-condition-dangerous = Das kann töten oder die Kontrolle rauben.
sheet-condition-death-save = Nächster Todeswurf in
sheet-condition-due = Nächster Wurf dafür in
sheet-condition-ends = Endet in
sheet-condition-is-hidden = Nur die Spielleitung weiß davon.
sheet-condition-treated = Behandlung ist fertig in
sheet-death-save-in = Todeswurf in { $time }
sheet-death-save-now = Todeswurf jetzt
sheet-empty-values-hint = Was du leer lässt, wird für dich berechnet.
sheet-end-condition = Beenden
sheet-gear = Ausrüstung
sheet-group = Gruppe
sheet-heals-in = heilt in { $time }
sheet-in-hand = In der Hand
sheet-knowledge = Wissen
sheet-more = Mehr…
sheet-no-character = Du hast noch keinen Charakter. Erstelle einen oder lass dir von der Spielleitung einen geben.
sheet-nobody-is-here-yet = Noch ist niemand hier.
sheet-not-visible = Diesen Bogen darfst du nicht einsehen.
sheet-nothing-matches = Nichts passt dazu.
sheet-points-spent = { $points } von { $budget } Punkten
sheet-put-away = Wegstecken
sheet-put-on = Anlegen
sheet-reload = Nachladen
sheet-roll-hint = Tipp auf einen Wert, um darauf zu würfeln. Die Prozentzahl ist die Erfolgschance.
sheet-roll-with-modifiers = Mit Modifikatoren würfeln
sheet-export = Exportieren
sheet-show-more = Mehr zeigen ({ $count })
sheet-state = Zustand
sheet-take-in-hand = In die Hand nehmen
sheet-to-succeed = Erfolgschance
sheet-under-treatment = in Behandlung
sheet-use = Benutzen
sheet-uses-left = { $count ->
    [0] Aufgebraucht
    [one] Noch 1 Anwendung
   *[other] Noch { $count } Anwendungen
    }
sheet-what-values-mean = Was bedeuten diese Werte?
sheet-worn = Angelegt
sheet-remove-portrait = Porträt entfernen
