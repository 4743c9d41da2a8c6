## Zustände

about-condition-dying = Der Charakter kann nicht handeln und würfelt zu Beginn jeder Kampfrunde Resistenz. Ein Fehlschlag erhöht die Stufe um 1, in der überarbeiteten Edition auch fast jede neue Wunde, und bei Stufe 6 stirbt er. Der Zustand endet, wenn eine Wunde heilt oder Erste Hilfe so viele Erfolge erzielt, wie die Stufe beträgt.
about-condition-unconscious = Der Charakter kann nicht handeln und verliert einen Zauber, auf den er sich konzentriert. Er würfelt zu Beginn jeder Kampfrunde Willenskraft und erwacht mit so vielen Erfolgen, wie die Stufe beträgt.
about-condition-shocked = Proben haben je Stufe einen Würfel weniger. Zu Beginn jeder Kampfrunde wird Ausdauer gewürfelt. Jeder Erfolg senkt die Stufe um 1, und bei 0 endet der Zustand.
about-condition-burning = Der Mindestwurf für Wahrnehmung und Angriffe steigt um die Stufe. Kein Wurf beendet den Zustand: Das tut die Spielleitung, sobald das Feuer gelöscht ist.
about-condition-bleeding = Der Charakter würfelt zu Beginn jeder Kampfrunde Ausdauer, und ein Fehlschlag kostet je Stufe eine Wunde. Gelungene Erste Hilfe beendet die Blutung.
about-condition-poisoned = Der Mindestwurf von Proben steigt um die Stufe. Zu Beginn jeder Kampfrunde wird Resistenz gewürfelt. Jeder Erfolg senkt die Stufe um 1, und bei 0 endet der Zustand.
about-condition-hunkered = Der Charakter kann nur robben und hat Deckung: Je Treffer wird ein Würfel geworfen, und eine 6 hält den Treffer ab. Der Mindestwurf steigt um 1 für Angriffe, Ausweichen sowie körperliche Attribute und deren Fertigkeiten. Der Zustand endet mit dem Aufstehen, das eine Aktion kostet.
about-condition-calming = Der Charakter hat gerade etwas gegen seinen Stress getan und kann das noch nicht wiederholen. Der Zustand ändert keinen Wurf und endet nach einer Stunde Spielzeit.
about-condition-dread = Der Stress ist am Maximum: Beruhigen hilft nicht, und bei jedem neuen Stress wird eine weitere Wirkung des Grauens ausgewürfelt. Eine Rast von 6 Stunden beendet es, außer der Grundstress liegt über dem Maximum. Misslingt der Stresstest dieser Rast, bleiben 1 Grundstress und eine Eigenart zurück.
about-condition-dread-none = Dieser Wurf auf der Grauentabelle bringt keine weitere Wirkung. Das Grauen selbst bleibt bis zu einer Rast.
about-condition-dread-nausea = Dem Charakter ist vor Grauen übel und schwindlig. Das wird am Tisch ausgespielt; der Server ändert keinen Wurf. Die Wirkung endet nach W6 Stunden abzüglich Resistenz, frühestens nach einer.
about-condition-dread-anxiety = Der Charakter fürchtet sich vor dem, was als Nächstes kommt. Das wird am Tisch ausgespielt; der Server ändert keinen Wurf. Die Wirkung endet nach W6 Stunden abzüglich Resistenz, frühestens nach einer.
about-condition-dread-shock = Der Charakter ist vor Grauen benommen und reagiert kaum. Das ist nicht der Zustand Geschockt, der Würfel kostet. Das wird am Tisch ausgespielt; der Server ändert keinen Wurf. Die Wirkung endet nach W6 Stunden abzüglich Resistenz, frühestens nach einer.
about-condition-dread-panic = Der Charakter will vor Grauen um jeden Preis weg. Das wird am Tisch ausgespielt; der Server ändert keinen Wurf. Die Wirkung endet nach W6 Stunden abzüglich Resistenz, frühestens nach einer.
about-condition-dread-confusion = Der Charakter kann vor Grauen nicht klar denken. Das wird am Tisch ausgespielt; der Server ändert keinen Wurf. Die Wirkung endet nach W6 Stunden abzüglich Resistenz, frühestens nach einer.
about-condition-dread-hallucinations = Der Charakter sieht und hört vor Grauen Dinge, die nicht da sind. Das wird am Tisch ausgespielt; der Server ändert keinen Wurf. Die Wirkung endet nach W6 Stunden abzüglich Resistenz, frühestens nach einer.
about-condition-dread-blindness = Der Charakter kann vor Grauen nichts sehen. Das wird am Tisch ausgespielt; der Server ändert keinen Wurf. Die Wirkung endet nach W6 Stunden abzüglich Resistenz, frühestens nach einer.

## Optionen

about-option-best = Setze ohne weitere Frage den Schutz ein, der die meisten Treffer abhält. Nach dem Kampf ist er wieder da.
about-option-bonus-die = Für einen Bonuswürfel erhält dieser Wurf einen Würfel mehr, mit demselben Mindestwurf. Bonuswürfel kehren nach einer Rast zurück.
about-option-destiny-die = Für einen Schicksalswürfel erhält der Wurf einen Würfel, der bei jeder Schwierigkeit ab 4 gelingt. Schicksalswürfel kehren nach einer Rast zurück.
about-option-reroll = Für einen Wiederholungswurf werden alle Würfel neu geworfen, auch hinzugefügte. Das neue Ergebnis gilt. Wiederholungswürfe kehren nach einer Rast zurück.
about-option-destiny-reroll = Für einen Schicksalswürfel werden alle Würfel neu geworfen. Das neue Ergebnis gilt. In der überarbeiteten Edition gelingt dann jeder Würfel ab 4.
about-option-own = Trage eine eigene Eigenart oder einen eigenen Tick auf dem Bogen ein. Würfe ändern sich dadurch nur, wenn die Spielleitung Modifikatoren dafür vergibt.
about-option-later = Die Eigenart oder der Tick kommt ohne Namen auf den Bogen. Die Spielleitung kann ihn später nachtragen.
about-option-roll = Der Server würfelt auf der Tabelle der Ticks und trägt das Ergebnis auf dem Bogen ein.
about-option-dodge = Für eine Aktion wird Ausweichen gegen einen Nahkampfangriff gewürfelt. Ein Erfolg vermeidet alle seine Treffer. In der überarbeiteten Edition erhöht jeder Treffer den Mindestwurf um 1.
about-option-parry = Für eine Aktion werden die Angriffswürfel der Nahkampfwaffe in der Hand geworfen. Jeder gelungene Würfel hebt einen normalen Treffer auf. Kritische Treffer lassen sich nicht parieren.
about-option-shield-parry = Für eine Aktion dient der Schild als Deckung gegen diesen Angriff, auch gegen einen Schuss. Je Treffer wird ein Würfel geworfen, der ihn abhält, wenn er den Deckungswert des Schilds erreicht.
about-option-buy-action = Ein Bonuswürfel wird für eine Aktion ausgegeben. Danach folgt die Wahl der Reaktion.
about-option-steal-action = Für einen Schicksalswürfel verliert der Angreifer eine Aktion an den eigenen Charakter, sofort oder aus seinem nächsten Zug. Danach folgt die Wahl der Reaktion.
about-option-no-reaction = Weder eine Aktion noch ein Würfel wird ausgegeben. Deckung und Schutz wirken trotzdem gegen die Treffer.
about-option-no-more = Der übrige Schutz bleibt für spätere Angriffe. Die nicht abgehaltenen Treffer verursachen Wunden.
about-option-as-written = Der Server wendet die übliche Wirkung des Zaubers an. Den Nebeneffekt ergänzt die Spielleitung.
about-option-withhold = Der Server lässt die übliche Wirkung des Zaubers weg, und die Spielleitung sagt, was stattdessen geschieht. Das Arkana bleibt verbraucht.
about-option-take-up = Beide Seiten würfeln Zaubern. Wer verliert, erleidet die Differenz der Erfolge als Wunden.
about-option-decline = Das Duell findet nicht statt, und niemand würfelt oder wird verletzt.
about-option-near = Der Magiespeicher ist nah an der missglückten Magie, also wird für ihn gewürfelt. Er kann Arkana verlieren und explodieren, was Umstehende verletzt.
about-option-far = Die missglückte Magie erreicht den Magiespeicher nicht. Für ihn wird nicht gewürfelt.
about-option-nobody-else = Zu denen, die die Explosion trifft, kommt niemand mehr hinzu.

## Gegenstände

about-item-idle-shield = Ohne Wirkung in dieser Edition, die keine Regeln für Schilde hat.

## Riten

about-rite-blessing = Segnet einen Gegenstand oder bricht einen Fluch.
about-rite-consecration = Übergibt der Gottheit einen Gegenstand.
about-rite-invocation = Erbittet ein großes Wirken.
about-rite-lesser-request = Erbittet ein kleines Wirken.
about-rite-quick-prayer = Hebt ein Attribut oder eine Fertigkeit für einige Minuten.
about-rite-service = Bringt Gunst für alle, die teilnehmen.
about-rite-silent-devotion = Bringt Gunst, einmal am Tag.
