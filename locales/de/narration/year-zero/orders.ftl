### The names of the kinds of prompt and of their answers, for standing orders.

orders-for-specialty = Ob eine Spezialisierung bei einem Wurf hilft
orders-for-attribute = Welches Attribut gewürfelt wird, wenn die Wahl besteht
orders-for-witnesses = Ob Freunde den Tod oder eine tödliche Verletzung mit ansehen
orders-for-hardened = Den Panikwürfel noch einmal werfen
orders-for-block = Sich im Nahkampf verteidigen
orders-for-overwatch = Aus der Feuerbereitschaft zuerst schießen
orders-for-guard = Einen Treffer für jemanden abfangen
orders-for-second-wind = Gebrochen wieder aufstehen
orders-for-autofire = Nach einem Treffer weiterfeuern
orders-for-ammo = Erfolge der Munitionswürfel einsetzen
orders-for-card = Eine Initiativekarte wählen
orders-for-injury = Zwischen kritischen Verletzungen wählen
orders-for-drop = Was in Panik fallen gelassen wird
orders-for-maneuver = Verfolgung: das Manöver
orders-for-cancel = Verfolgung: ein Manöver durchziehen
orders-for-shot = Verfolgung: wen angreifen
orders-for-catch = Verfolgung: nach dem Einholen angreifen
orders-for-hidden = Verfolgung: entkommen, oder die Distanz eines Überraschungsangriffs
orders-for-old-man = Verfolgung: ein alter Mann im Weg
orders-for-task = Reise: die Aufgabe für eine Schicht
orders-for-direction = Reise: in welche Richtung führen
orders-for-stragglers = Reise: auf Nachzügler warten
orders-for-sighting = Reise: andere zuerst sehen
orders-for-quarry = Reise: welches Tier jagen
orders-for-meal = Reise: Rohes essen
orders-for-lost-gear = Reise: was verloren geht
orders-for-broken-gear = Reise: was kaputtgeht
orders-for-rescue = Reise: im Fluss untergehen

## Was die Antworten bewirken, die keinen eigenen Satz haben

about-orders-for-attribute = Wo ein Wurf auf diesem oder einem anderen Attribut beruhen kann, beruht er auf diesem.
about-orders-for-direction = Ist kein Kurs gesetzt, führt der Charakter die Gruppe in dieser Richtung ins nächste Feld.
about-orders-for-hidden = Ist der Charakter vor den Verfolgern versteckt, greift er aus dieser Distanz hinterrücks an.
about-orders-for-quarry = Der Charakter jagt dieses Tier, wenn es unter den aufgespürten ist.
