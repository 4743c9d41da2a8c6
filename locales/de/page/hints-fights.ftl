### Hinweise zum Ablauf eines Kampfes, zu Wunden und zu Zonen.

## Züge

hint-combat-start = Legt die Reihenfolge der Züge fest und beginnt Runde 1.
    .phase-six = Würfelt die Initiative und beginnt Runde 1.
    .year-zero = Zieht die Initiativekarten und beginnt Runde 1.
hint-StartFight-characters = „{ common-everyone }“ sind alle, die leben und da sind, auch verborgene Gegner.
hint-CardDraw-groups = NSC, die sich eine Karte teilen und zusammen handeln.
hint-CardDraw-surprise = Wer die anderen überrumpelt und sich deshalb eine Karte aussucht.
hint-CardDraw-card = Die ausgesuchte Karte; ohne Angabe die niedrigste, die zuerst dran ist.
hint-CardDraw-ambushed = Wer in einen Hinterhalt läuft und würfelt, ob er rechtzeitig auffällt.
hint-CardDraw-wellPrepared = Der Hinterhalt ist schwerer zu bemerken.

hint-combat-join = Gibt Nachzüglern einen Platz in der Reihenfolge der Züge.
hint-combat-leave = Nimmt einen Charakter aus der Reihenfolge der Züge.
hint-combat-next-turn = Beendet diesen Zug und beginnt den nächsten, nach dem letzten eine neue Runde.
hint-NextTurn-turn = Wähle „{ common-this-turn }“, damit ein Doppelklick niemanden überspringt.
hint-combat-end = Beendet den Kampf für alle.

hint-combat-exchange = Tauscht deine Initiativekarte mit jemandem, der noch dran kommt, bevor du handelst.
hint-ExchangeCards-target = Wer jetzt an deiner Stelle handeln muss.

hint-combat-gain-action = Erkauft eine Aktion mit einem Bonuswürfel oder stiehlt eine mit einem Schicksalswürfel.
hint-GainAction-target = Wem du sie stiehlst; lass es leer, um eine zu erkaufen.

## Wunden und Zustände

hint-combat-wound = Verursacht Wunden, gegen die weder Rüstung noch Deckung hilft.
    .year-zero = Verursacht Schaden, gegen den weder Rüstung noch Deckung hilft.
    .fright = Zieht einem Charakter Gesundheit ab.
hint-Wound-wounds = So viel Gesundheit geht verloren.
    .phase-six = Jede verbraucht einen Boost oder kostet sonst 1 Gesundheit.
hint-Wound-formula = Würfel anstelle einer festen Zahl, etwa 1W6.
hint-Wound-is = Etwa silver oder fire; mit einem Merkmal zählen Resistenzen und Schwächen.

hint-combat-heal = Gibt ohne Wurf Gesundheit zurück.
    .phase-six = Heilt ohne Wurf Wunden oder gibt Boosts.
hint-Heal-wounds = So viel Gesundheit kommt zurück.
hint-Heal-boosts = Jeder Boost fängt eine spätere Wunde ab.

hint-combat-hit = Teilt Treffer durch eine Falle, Explosion oder Ähnliches aus; Deckung und Rüstung helfen dagegen.
hint-Hit-hits = Kreuze es an und gib an, was jedes Ziel abbekommt.
hint-Hit-cover = Was ein Würfel zeigen muss, um einen Treffer abzuhalten: 4, 5 oder 6; leer ohne Deckung.
hint-Hit-source = Was sie trifft; so steht es dann im Protokoll.
hint-Hits-count = So viele Treffer bekommt jedes Ziel.
hint-Hits-wounds = Wunden je Treffer; ohne Angabe 1.
    .year-zero = Schaden je Treffer; ohne Angabe 1.
hint-Hits-conditions = Die Zustände, die die Treffer verursachen, jeweils mit Stufe.
    .phase-six = Die Zustände, die verwundende Treffer verursachen, jeweils mit Stufe.
hint-Hits-formula = Würfel wie 1W6 anstelle einer festen Zahl von Treffern.
hint-Hits-woundsFormula = Würfel wie 1W3 anstelle einer festen Menge je Treffer.

hint-combat-first-aid = Versorgt jemanden, der verletzt ist.
    .phase-six = Würfelt Erste Hilfe, um Wunden zu versorgen, Blutungen zu stillen oder Sterbende zu retten.
    .year-zero = Würfelt Heilkunde, um Gebrochenen aufzuhelfen oder eine kritische Verletzung zu behandeln.
hint-FirstAid-patient = Lass es leer, um dich selbst zu versorgen.
hint-FirstAid-item = Der Verband oder das Hilfsmittel; ohne Angabe dein erstes, das nicht aufgebraucht ist.
hint-FirstAid-trait = Was du statt Erster Hilfe würfelst, etwa ein Wissen über Medizin.
hint-FirstAid-bareHanded = Spart deine Verbände und Hilfsmittel für später auf.
hint-FirstAid-injury = Die kritische Verletzung; ohne Angabe wird erst Gebrochenen aufgeholfen, dann die dringendste behandelt.
hint-FirstAid-care = Pflegt Kranke oder lässt einmal am Tag Verletzungen schneller heilen.

hint-combat-set-condition = Gibt einem Charakter einen Zustand oder ändert dessen Stufe.
hint-SetCondition-level = Wie schwer er ist; ohne Angabe 1.
hint-SetCondition-lasts = Er endet von selbst, sobald im Spiel so viel Zeit vergangen ist.

## Zonen

hint-combat-set-map = Teilt den Schauplatz für alle sichtbar in Zonen und ihre Übergänge auf.
hint-Map-zones = Jede ist ein Raum, ein Gang oder ein Stück Gelände; ohne Zonen wird die Karte entfernt.
hint-Map-borders = Die Wege zwischen den Zonen; wo keiner ist, steht eine Wand.
hint-Zone-cluttered = Wer hinein will, würfelt Beweglichkeit.
hint-Zone-dimlyLit = Erschwert die Sicht, und Schüsse hinein verlieren 2 Würfel.
hint-Zone-cramped = Hier kann man nur kriechen.
hint-Zone-dark = Angriffe verlieren 2 Würfel, und wer rennt, würfelt Beweglichkeit.
hint-Border-door = Versperrt die Sicht, und das Öffnen kostet eine schnelle Aktion.
hint-Border-locked = Niemand kommt durch, ohne die Tür aufzubrechen.
hint-Border-health = So viel Schaden hält eine verschlossene Tür aus; ohne Angabe 5.
hint-Border-armour = Mit so vielen Würfeln hält die Tür Schaden ab.

hint-combat-place = Stellt Charaktere in eine Zone oder direkt neben jemanden, ohne dass es eine Aktion kostet.
hint-Place-zone = Lass es leer, damit sie in ihrer Zone bleiben.
hint-Place-engage = Bei wem sie auf Armlänge stehen, falls bei jemandem.

hint-combat-break-door = Schlägt auf eine verschlossene Tür ein, bis sie nachgibt.
hint-BreakDoor-zone = Die Zone hinter der Tür.
