### The recap of an evening.

recap-afterwards = Danach
recap-at-first = Zu Beginn
recap-by-character = Die Charaktere
recap-by-scene = Was geschah
recap-checks-passed = Im ersten Wurf bestandene Proben: { $passed } von { $all }.
recap-close-warning = Danach können alle die Würfel dieses Abends nachprüfen, und ein neuer Abend beginnt. Das lässt sich nicht zurücknehmen.
recap-download-the-log = Protokoll herunterladen
recap-download-the-recap = Rückblick herunterladen
recap-download-to-share = Fassung zum Teilen herunterladen
recap-download-with-secrets = Mit Geheimnissen herunterladen
recap-earlier = Der Abend davor
recap-ended-with = Am Ende: { $list }.
recap-faced =
    { $count ->
        [one] { $names } erlebt: { $horror }.
       *[other] { $names } erleben: { $horror }.
    }
recap-file-with-secrets = mit-Geheimnissen
recap-harm = Verlorene Gesundheit: { $list }.
recap-later = Der Abend danach
recap-nothing-happened = Nichts Ernstes ist geschehen.
recap-rounds =
    { $count ->
        [one] Der Kampf dauert 1 Runde.
       *[other] Der Kampf dauert { $count } Runden.
    }
recap-the-evening-of = Der Abend vom { $date }
recap-track-summary = { $track }: von { $start } auf { $end }, höchstens { $peak }.
recap-went-through = Durchgemacht: { $list }.
