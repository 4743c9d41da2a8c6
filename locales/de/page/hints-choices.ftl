### Was die Auswahlwerte in Formularen bewirken. Manöver, Hindernisse und die Aufgaben einer Schicht erklären die Regeln selbst.

hint-Activity-meditation = Senkt den Stress um 1.
hint-Activity-diary = Senkt den Stress um 1.
hint-Activity-talk = Senkt den Stress um 2.
hint-Activity-cat = Senkt den Stress um 2.
hint-Activity-drugs = Senkt den Stress um so viel, wie die Spielleitung einträgt.
hint-Activity-other = Senkt den Stress um so viel, wie die Spielleitung einträgt.

hint-Ammunition-counted = Jeder Schuss verbraucht Munition, und der Bogen zählt mit.
hint-Ammunition-supply = Eine Waffe hat einen Vorratswert, und Würfe entscheiden, wann er sinkt.
hint-Ammunition-ammo-dice = Wer schießt, nimmt Munitionswürfel dazu, die dem Schuss helfen und Munition verbrauchen.

hint-AttackMode-melee = Ein Schlag im Nahkampf, der keine Munition verbraucht.
hint-AttackMode-single-shot = Verschießt eine Patrone oder einen Pfeil.
hint-AttackMode-burst = Verschießt mehrere Patronen. In der überarbeiteten Edition gibt das 2 Würfel mehr, aber nie einen kritischen Treffer.
hint-AttackMode-semi-automatic = Klassische Edition: 2 Würfel mehr, außer es ist der übliche Modus der Waffe. Sonst ein Einzelschuss.
hint-AttackMode-full-auto = Klassische Edition: 4 Würfel mehr, aber für den Rest des Zugs kannst du nur weiterfeuern. Sonst ein Feuerstoß.
hint-AttackMode-throw = Wirft die Waffe. Sie aufzuheben kostet eine Aktion.

hint-BodyState-peaceful = Für die Bestattung aufgebahrt: +6 auf die Probe.
hint-BodyState-unmarked = Keine Spur von Gewalt: +2 auf die Probe.
hint-BodyState-violent = Ein Opfer von Gewalt: Die Probe bleibt, wie sie ist.

hint-Climate-mild = Ohne Feuer sind die Nächte kalt.
hint-Climate-warm = Nachts würfelt niemand gegen die Kälte.
hint-Climate-winter = Die Nächte sind kalt, und Gesammeltes wächst nicht nach.

hint-DreadTable-printed = Die Tabelle des Buchs, mit drei explodierenden Würfeln.
hint-DreadTable-errata = Die spätere Tabelle des Verlags, mit drei einfachen Würfeln.

hint-Edition-revised = Die Gesundheit beginnt bei 10, und im Kampf gibt es kritische Treffer, Zielen, Schilde und Spezialangriffe.
hint-Edition-classic = Die Gesundheit beginnt bei 6, Rüstung zählt gegen jeden Angriff, und Schusswaffen haben mehr Feuermodi.

hint-HorrorModel-dread = Voller Stress bringt Grauen bis zur nächsten Rast und kann bleibenden Stress und eine Eigenart hinterlassen.
hint-HorrorModel-ticks = Jedes Mal, wenn der Stress sein Maximum erreicht, bekommt der Charakter einen bleibenden Tick.

hint-Interval-stretch = Alle 10 Minuten.
hint-Interval-shift = Alle 6 Stunden.
hint-Interval-day = Alle 24 Stunden.


hint-Manner-reaction = Handelt außerhalb des Zugs, mit einer aufgesparten Aktion.
    .year-zero = Schießt außerhalb des Zugs, aus der Feuerbereitschaft.
hint-Manner-walking = Handelt im Gehen. Das Gehen kostet keine Aktion, aber der Mindestwurf steigt.

hint-Movement-walk = Geht so viele Meter, wie dein Wert in Gehen angibt.
    .year-zero = Dasselbe wie Rennen.
hint-Movement-run = Läuft so viele Meter, wie dein Wert in Rennen angibt.
    .year-zero = Eine schnelle Aktion: in die nächste Zone oder an jemanden heran.
hint-Movement-crawl = Die einzige Art, dich geduckt zu bewegen.
    .year-zero = Eine langsame Aktion, und die einzige Art, dich liegend oder in einer engen Zone zu bewegen.
hint-Movement-hunker = Gibt etwas Deckung und erschwert deine Angriffe, bis du aufstehst.
    .year-zero = Du wirfst dich hin; das kostet keine Aktion.
hint-Movement-stand = Beendet das Ducken und kostet eine Aktion.
    .year-zero = Steht vom Boden auf; das ist eine schnelle Aktion.

hint-PlayMode-franchise = Eine Kampagne über viele Sitzungen, mit Erfahrungspunkten.
hint-PlayMode-flick = Eine Geschichte in drei Akten, mit geheimen Agenden und Überlebenspunkten.

hint-PoisonKind-lethal = Macht jede Runde Schaden und kann töten.
hint-PoisonKind-paralysing = Lähmt für 10 Minuten.
hint-PoisonKind-sleeping = Bringt 6 Stunden Schlaf.

hint-Protection-normal = Hält einen normalen Treffer ab.
hint-Protection-critical = Hält einen Treffer ab, auch einen kritischen.
hint-Protection-sticky = Hält einen Treffer ab, und die Waffe des Angreifers bleibt stecken.
hint-Protection-bleeding = Hält einen Treffer ab, und der Angriff verursacht keine Blutung.
hint-Protection-poison = Hält einen Treffer ab, und der Angriff vergiftet nicht.
hint-Protection-fire = Hält einen Treffer ab, und der Angriff setzt niemanden in Brand.
hint-Protection-reflective = Hält einen Treffer ab, und der Angreifer erleidet einen.
hint-Protection-shock = Hält einen Treffer ab, und das Ziel ist danach nicht geschockt.

hint-Range-engaged = Auf Armeslänge.
hint-Range-short = In derselben Zone.
hint-Range-medium = In der nächsten Zone.
hint-Range-long = Bis zu vier Zonen entfernt.
hint-Range-extreme = Mehr als vier Zonen entfernt.

hint-Recipient-self = Wer die Regel hat oder den Gegenstand oder Zauber einsetzt.
hint-Recipient-other = Der Angreifer, das Opfer oder das Ziel.
hint-Recipient-near = Alle anderen in der Nähe.


hint-School-damage = Die Schule, die auf Kraft beruht.
hint-School-control = Die Schule, die auf Willenskraft beruht.
hint-School-transmutation = Die Schule, die auf Geschick beruht.
hint-School-healing = Die Schule, die auf Gewissenhaftigkeit beruht.
hint-School-illusion = Die Schule, die auf Schnelligkeit beruht.
hint-School-divination = Die Schule, die auf Auffassungsgabe beruht.
hint-School-abjuration = Die Schule, die auf Logik beruht.
hint-School-conjuration = Die Schule, die auf Charme beruht.
hint-School-enchantment = Die Schule, die auf Attraktivität beruht.

hint-Situation-threatened = Gibt bis zu 1 Stress.
hint-Situation-friend-injured = Gibt bis zu 1 Stress.
hint-Situation-unnatural-sight = Gibt bis zu 1 Stress.
hint-Situation-friend-dies = Gibt bis zu 2 Stress.
hint-Situation-interrogated = Gibt bis zu 2 Stress.
hint-Situation-supernatural-being = Gibt bis zu 2 Stress.
hint-Situation-massacre = Gibt bis zu 3 Stress.
hint-Situation-tortured = Gibt bis zu 3 Stress.
hint-Situation-supernatural-event = Gibt bis zu 3 Stress.

hint-SpecialAttack-knockout = Mit einer stumpfen Waffe: Das Ziel wird bewusstlos, wenn kein Wurf auf Resistenz die Treffer aufhebt.
hint-SpecialAttack-disarm = Schlägt dem Ziel die Waffe aus der Hand, wenn es nicht mit Kraft oder Geschick widersteht.
hint-SpecialAttack-coup-de-grace = Wer bewusstlos ist oder schläft, ist danach sterbend, mit einer Stufe je Treffer.

hint-Terrain-open = Schnell zu durchqueren und gut zum Fahren und Jagen.
hint-Terrain-woods = Halbes Tempo und kurze Sicht, aber gut zum Sammeln und Jagen.
hint-Terrain-hills = Halbes Tempo.
hint-Terrain-mountains = Fahrzeuge schaffen ein Drittel ihres Tempos, und Nahrung ist schwer zu finden.
hint-Terrain-lake = Braucht ein Boot, ein Luftfahrzeug oder eine Straße.
hint-Terrain-swamp = Fahrzeuge schaffen ein Viertel ihres Tempos, und das Sammeln ist schwerer.
hint-Terrain-ruins = Halbes Tempo und kurze Sicht, und Nahrung ist schwer zu finden.

hint-Trigger-use = Wenn es als Fähigkeit, Gegenstand oder Zauber eingesetzt wird.
hint-Trigger-fight-start = Wenn der Träger der Regel in einen Kampf eintritt.
hint-Trigger-turn-start = Wenn der Zug des Trägers beginnt.
hint-Trigger-turn-end = Wenn der Zug des Trägers endet.
hint-Trigger-time = Jedes Mal, wenn die Zeit unter „{ name-every }“ vergangen ist.
hint-Trigger-hit = Wenn ein Angriff des Trägers jemanden verwundet hat.
hint-Trigger-wounded = Wenn der Träger verwundet wurde.
hint-Trigger-down = Wenn der Träger durch Wunden sterbend, gebrochen oder ohne Gesundheit ist.
hint-Trigger-rolled = Wenn der Träger eine Probe gewürfelt hat.
hint-Trigger-ended = Wenn die Zeit des Zustands abläuft, aber nicht, wenn er geheilt wird.

hint-Way-ground = Fährt auf Straßen und über Land.
hint-Way-water = Bleibt auf Flüssen, Seen und dem Meer.
hint-Way-air = Fliegt über jedes Gelände.

hint-Weather-fair = Behindert niemanden.
hint-Weather-cloudy = Verkürzt die Sicht bei Dunkelheit.
hint-Weather-heavy-rain = Verkürzt die Sicht. Marschieren verlangt einen Wurf auf Ausdauer, und Fahren verliert 2 Würfel.

hint-Game-phase-six = Pools aus sechsseitigen Würfeln, mit Stress und Grauen. Charaktere entstehen aus Schablonen, und Magie ist wählbar.
hint-Game-year-zero = Tödlicher Survival-Horror. Einen misslungenen Wurf kannst du strapazieren, was Stress bringt und in Panik enden kann.
hint-Game-fright = Das leichteste der drei: drei Würfel gegen den Willen und eine Schreckenstabelle. Alles andere entscheidet die Spielleitung.
