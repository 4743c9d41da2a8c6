track-health = Gesundheit
wounded = { $who } verliert { $wounds } Gesundheit.
healed = { $who } gewinnt { $wounds } Gesundheit zurück.
will-influences = weitere Einflüsse
