### Hinweise zu Gegenständen, Waffen und Rüstungen.

## Bekommen und weitergeben

hint-character-add-item = Schreibt einen Gegenstand auf den Bogen eines Charakters.
hint-AddItem-item = Kreuze es an, um einen aus einem Paket zu wählen oder selbst zu beschreiben.
hint-character-remove-item = Streicht einen Gegenstand vom Bogen eines Charakters.
hint-RemoveItem-refund = Gibt das Geld zurück; Spielende können das nur während der Erschaffung.
hint-character-give-item = Gibt einen Gegenstand an einen anderen Charakter weiter.
hint-GiveItem-target = Wer ihn bekommt.

hint-character-pay = Gibt Geld aus oder reicht es an einen anderen Charakter weiter.
hint-Pay-character = Wer zahlt; die Spielleitung lässt es leer, um Geld zu verteilen.
hint-Pay-target = Wer das Geld bekommt; lass es leer, um es einfach auszugeben.

hint-character-share-supply = Gibt einen Teil von Proviant, Batterien oder Munition an jemand anderen ab.
hint-ShareSupply-target = Wer ihn bekommt.
hint-ShareSupply-amount = So viele Punkte des Vorratswerts, von 1 bis zu allen.

hint-character-repair = Würfelt Handwerk, um außerhalb eines Kampfes Ausrüstung, Rüstung oder ein Fahrzeug zu reparieren.
hint-Repair-item = Lass es leer, um an einem Fahrzeug zu arbeiten.
hint-Repair-target = Das Fahrzeug, oder wem der Gegenstand gehört, falls nicht dir.
hint-Repair-part = Bei einem Fahrzeug, etwa „hull“ (Rumpf) oder „armour“ (Panzerung); ohne Angabe zuerst, was es lahmlegt.

## Jeder Gegenstand

hint-Item-entry = Geht von einem Gegenstand aus einem Paket aus; was du hier einträgst, ersetzt dessen Werte.
hint-Item-concealment = Je höher, desto leichter fällt der Gegenstand auf.
hint-Item-charges = So oft lässt er sich noch benutzen; lass es leer, wenn er nie ausgeht.
hint-Item-firstAid = Macht ihn zu einem Verband oder Hilfsmittel für Erste Hilfe.
hint-Item-weight =
    .phase-six = In Kilogramm.
    .year-zero = Als so viele gewöhnliche Gegenstände zählt er gegen die Traglast.
hint-Item-encumbrance = Wird vom Ausweichen abgezogen, solange er angelegt oder in der Hand ist.
hint-Item-ready = Ob er angelegt oder in der Hand ist; ohne Angabe sind es Rüstung und die erste Waffe.
hint-Item-effect = Was geschieht, wenn er benutzt oder geworfen wird; bei einer Waffe, was sie einem verwundeten Opfer antut.
hint-Item-bonus = So viele Ausrüstungswürfel gibt er, solange er heil ist.
hint-Item-wear = So viel hat er von Bonus oder Rüstungswert verloren; meist 0.
hint-Item-supply = Wie viel von etwas übrig ist, das zur Neige geht, etwa Proviant oder Munition.
hint-Item-food = Sein Vorrat ist essbar.
hint-Item-backpack = Verdoppelt die Traglast.
hint-Item-atHand = Bis zu drei Waffen lassen sich als schnelle Aktion ziehen; ohne Angabe die ersten drei.
hint-Item-artifact = Bindet einen Zauber darin; das darf nur die Spielleitung eintragen.
hint-Item-store = Lässt ihn Arkana speichern; das darf nur die Spielleitung eintragen.
hint-Item-sanctity = Macht ihn gesegnet, geweiht oder zur Reliquie; das darf nur die Spielleitung eintragen.
hint-Item-fishing = Damit lässt sich auf Reisen angeln.
hint-Item-tent = Hilft auf Reisen beim Aufschlagen des Lagers.
hint-Item-sturdy = Ein Werkzeug, das eine Waffe blocken kann, etwa eine Schaufel.
hint-FirstAidKit-dice = Zusätzliche Würfel für Erste Hilfe.
hint-FirstAidKit-boosts = Klassische Edition: So viele Boosts gibt es; ohne Angabe 1.

## Was ein benutzter Gegenstand bewirkt

hint-Effect-hits = Treffer wie von einer Granate; Deckung und Rüstung helfen dagegen.
hint-Effect-wounds = Schaden, gegen den weder Deckung noch Rüstung hilft, als Zahl oder Würfel wie 1W6.
hint-Effect-heals = Gesundheit, die zurückkommt, als Zahl oder Würfel wie 1W6.
hint-Effect-boosts = { hint-Heal-boosts }
hint-Effect-stress = Stress, den es gibt oder mit Minus nimmt.
hint-Effect-conditions = Die Zustände, die es verursacht, jeweils mit Stufe.
hint-Effect-lasts = Seine Zustände und Modifikatoren enden nach dieser Zeit.
hint-Effect-quirk = Eine Eigenart oder ein Tick, der zurückbleibt; das darf nur die Spielleitung eintragen.
hint-Effect-lastsSeconds = Würfel für die Dauer der Zustände, etwa 2W6, anstelle einer festen Zeit.
hint-Effect-recoverySeconds = In diesem Abstand würfelt das Opfer Wille, um die Zustände eines Schrecks abzuschütteln.
hint-Effect-recoveryModifier = Kommt zu diesen Willenswürfen hinzu; ein Minus macht sie schwerer.
hint-Effect-recoveryByHt = Das Opfer würfelt dafür auf KO statt auf Wille.
hint-Effect-fatigue = Ausdauer, die das Opfer verliert, als Zahl oder Würfel wie 1W6.
hint-Effect-traitPoints = Hinterlässt eine bleibende Eigenschaft für so viele Punkte, die die Spielleitung dann benennt.
hint-Effect-to = Ohne Angabe das Ziel eines Gegenstands, Zaubers oder einer Fähigkeit, sonst der Träger der Regel.
hint-Effect-within = Bei „{ name-near }“: eine Zahl von Metern oder eine Distanz wie short.
hint-Effect-only = Es trifft nur, wer alle diese Merkmale oder Zustände hat.
hint-Effect-except = Es verschont, wer eines dieser Merkmale oder einen dieser Zustände hat.
hint-Effect-check = Das Opfer würfelt, und Erfolg und Fehlschlag haben je ihre eigene Wirkung.
hint-Effect-modifiers = Die Werte, die es für seine Dauer hebt oder mit Minus senkt, jeweils als Zahl oder Würfel.
hint-Effect-adjust = Erhöht Zähler wie Bonuswürfel oder Arkana oder senkt sie mit Minus.
hint-Effect-table = Eine Tabelle aus einem Paket, auf der für das Opfer gewürfelt wird.
hint-Effect-attack = Der Träger greift an, und das Opfer kann sich wie üblich wehren.
hint-Effect-stressTest = Das Opfer würfelt, um weniger Stress zu bekommen.
hint-Effect-dread = Stürzt das Opfer ohne Probe ins Grauen.
hint-Effect-panic = Das Opfer würfelt einen Würfel plus Stress und gerät vielleicht in Panik.
hint-Effect-fright = Eine Schreckprobe, für ein Opfer, das einen Willen hat.
hint-Effect-injury = Das Opfer würfelt eine kritische Verletzung aus.
hint-Effect-kills = Das Opfer stirbt sofort.
hint-Effect-also = Sie folgen auf diese und können andere treffen.
hint-Effect-stressFormula = Würfel wie 1W3 anstelle einer festen Menge Stress.
hint-Effect-boostsFormula = Würfel wie 1W3 anstelle einer festen Zahl von Boosts.
hint-Effect-conditionFormulas = Zustände, jeweils mit Würfeln wie 1W3 für die Stufe.

## Waffen

hint-Weapon-modes = Wie sie angreifen kann; ohne Angabe im Nahkampf.
hint-Weapon-type =
    .phase-six = Etwa Pistole; zwei Waffen einer Art lassen sich zusammen führen.
    .year-zero = Etwa „pistol“ oder „rifle“, für Spezialisierungen, die an eine Art gebunden sind.
hint-Weapon-damagePotential = Überarbeitete Edition: zusätzliche Würfel für jeden Angriff.
hint-Weapon-wounds = Wunden je Treffer; ohne Angabe 1.
hint-Weapon-bonusWounds = Klassische Edition: Wunden, die einmal zu einem treffenden Angriff kommen.
hint-Weapon-range = In Metern; ohne Angabe reicht ein Schlag 1 weit und ein Schuss unbegrenzt.
hint-Weapon-capacity = So viele Schuss fasst sie; lass es leer, um sie nicht zu zählen.
hint-Weapon-loaded = So viele Schuss sind gerade darin; ohne Angabe ist sie voll.
hint-Weapon-rounds = Klassische Edition: der Verbrauch von allem außer dem Einzelschuss; ohne Angabe 3.
hint-Weapon-reloadActions = So lange dauert das Nachladen; ohne Angabe 1.
hint-Weapon-readyActions = Ohne Angabe 1; mit 0 wird sie im Angriff gezogen.
hint-Weapon-recoilCompensation = Überarbeitete Edition: mindert die 2, um die jeder Schuss in Folge den Mindestwurf hebt.
hint-Weapon-accuracy = Senkt den Mindestwurf ihrer Angriffe.
hint-Weapon-conditions =
    .phase-six = Die Zustände, die sie mit einer Wunde verursacht, jeweils mit Stufe.
hint-Weapon-blunt = Damit lässt sich jemand bewusstlos schlagen.
hint-Weapon-bow = Ein Bogen oder eine Schleuder, die für jeden Schuss geladen wird.
hint-Weapon-dice = Für Gegner: die Würfel des Angriffs, anstelle der Fertigkeit.
hint-Weapon-natural = Teil des Körpers, etwa Klauen, und deshalb immer bereit.
hint-Weapon-modifications = Was angebaut ist, etwa ein Visier; die Werte kommen zu denen der Waffe hinzu.
hint-Weapon-offHand = Sie wird als zweite von zwei Waffen geführt.
hint-Weapon-stuck = Sie steckt in einer Rüstung und muss erst losgerissen werden.
hint-Weapon-damage = So viel richtet ein Treffer mit einem Erfolg an; ohne Angabe 1.
hint-Weapon-reach = So weit kann sie höchstens angreifen; ohne Angabe Nahkampf.
hint-Weapon-rateOfFire = So viele Munitionswürfel sind je Angriff höchstens möglich.
hint-Weapon-scope = Erlaubt langsames Zielen für 3 Würfel.
hint-Weapon-dropped = Sie liegt am Boden, und das Aufheben kostet eine Aktion.
hint-Weapon-targeting = Für Fahrzeugwaffen: kein Abzug bei Verfolgungsjagden, und mit eigenen Würfeln braucht sie keinen Schützen.

hint-character-modify-weapon = Baut etwas wie ein Visier an eine Waffe an oder wieder ab.
hint-ModifyWeapon-modification = Kreuze es an, um eine anzubauen; ihre Zahlen kommen zu denen der Waffe hinzu.
hint-ModifyWeapon-remove = Der Name einer Modifikation, die stattdessen abgebaut wird.
hint-Modification-damagePotential = Überarbeitete Edition: mehr Würfel für jeden Angriff.
hint-Modification-piercing = So viel mehr vom Schutz des Ziels zählt nicht.
hint-Modification-wounds = Mehr Wunden je Treffer.
hint-Modification-bonusWounds = Klassische Edition: mehr Wunden, einmal je treffendem Angriff.
hint-Modification-range = So viele Meter reicht die Waffe weiter.
hint-Modification-capacity = So viele Schuss fasst die Waffe mehr.
hint-Modification-reloadActions = Ein Minus macht das Nachladen schneller.
hint-Modification-readyActions = Ein Minus macht das Ziehen schneller.
hint-Modification-recoilCompensation = Überarbeitete Edition: erleichtert Schüsse in Folge.
hint-Modification-accuracy = Senkt den Mindestwurf weiter.
hint-Modification-concealment = Macht die Waffe auffälliger oder mit Minus unauffälliger.
hint-Modification-conditions = Weitere Zustände, die die Waffe mit einer Wunde verursacht, jeweils mit Stufe.
hint-Modification-critical = Kommt zur kritischen Schwelle von 11 hinzu; ein Minus macht kritische Treffer also häufiger.

## Rüstungen

hint-Armour-protection = Eine Zeile für jeden Treffer, den sie in einem Kampf abhalten kann; manche Arten leisten noch mehr.
hint-Armour-classicProtection = Klassische Edition: So viele Treffer hält sie je Angriff ab; ohne Angabe einen je Zeile oben.
hint-Armour-cover = Macht sie zum Schild, dessen Deckung einen Treffer ab diesem Wurf abhält: 4, 5 oder 6.
hint-Armour-rating = Mit so vielen Würfeln hält sie Schaden ab, solange sie heil ist.
hint-Armour-heavy = Ihre Belastung erschwert das Zaubern.
hint-Armour-shield = Gilt auch ohne Deckung als Schild.
hint-Armour-metal = Wer sie trägt, geht in tiefem Wasser unter.
hint-Armour-helmet = Sein Wert kommt zu dem der Körperrüstung hinzu.
