### The recap of an evening.

recap-checks-passed = Im ersten Wurf bestandene Proben: { $passed } von { $all }.
recap-close-warning = Danach können alle die Würfel dieses Abends nachprüfen, und ein neuer Abend beginnt. Das lässt sich nicht zurücknehmen.
recap-download-the-log = Protokoll herunterladen
recap-download-the-recap = Rückblick herunterladen
recap-the-evening = Der Abend
recap-track-summary = { $track }: von { $start } auf { $end }, höchstens { $peak }.
