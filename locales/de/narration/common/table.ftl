## Satzteile

and = und
the-gm = der Spielleitung
no-dice = keine Würfel
die-bonus = Bonus
die-destiny = Schicksal
with-remark = { $label } („{ $remark }“)
track-now = { $track }: { $value }.
track-now-of = { $track }: { $value } von { $max }.
minutes = { $count } { $count ->
    [one] Minute
   *[other] Minuten
    }
hours = { $count } { $count ->
    [one] Stunde
   *[other] Stunden
    }
days = { $count } { $count ->
    [one] Tag
   *[other] Tage
    }

## Der Tisch

game-phase-six = Phase Six
table-opened = { $seat } eröffnet einen Tisch für { $game }.
settings-changed = { $seat } ändert die Einstellungen des Tisches.
undone = { $seat } nimmt eine Aktion zurück.
redone = { $seat } stellt eine zurückgenommene Aktion wieder her.
forced = { $seat } setzt für { $who } eine Regel aus: { $rule }.
overridden = { $seat } ändert den Bogen von { $who }: { $label } ist { $value }.
struck-off = { $seat } streicht { $name } vom Bogen von { $who }.
time-passed = Zeit vergeht: { $time }.
threat-to-life = { $who } ({ $label }, noch { $time })

rule-helpless = Handlungsunfähigkeit
rule-in-fight = der laufende Kampf
rule-used-up = ein aufgebrauchter Gegenstand

## Charaktere

character-arrived = { $who } betritt die Geschichte.
unnamed-character = Namenlos
character-revealed = { $who } erscheint.
character-gone = { $who } ist fort.
character-renamed = { $old } heißt jetzt { $who }.
character-handed-over = { $who } wird jetzt von { $player } gespielt.
character-absent = { $who } ist nicht bei der Gruppe.
character-present = { $who } ist wieder bei der Gruppe.
item-added = { $payment ->
    [bought] { $who } kauft { $item }.
    [unpaid] { $who } nimmt sich { $item }, ohne den Preis von { $price } zu zahlen.
    [free] { $who } nimmt sich { $item } und zahlt nichts.
   *[given] { $who } trägt jetzt { $item } bei sich.
    }
item-given = { $who } gibt { $item } an { $other }.
item-removed = { $who } trägt { $item } nicht mehr bei sich.
charge-used = { $who } hat von { $item } { $left ->
    [0] keine Ladung mehr
    [one] noch 1 Ladung
   *[other] noch { $left } Ladungen
    }.

## Würfe und Fragen

formula-rolled = { $who } würfelt { $label }: { $dice }. Ergebnis: { $total }.
    .headline = { $who } würfelt { $label }.
rolled-blind = { $who } würfelt { $label } verdeckt für die Spielleitung.
group-succeeded = Die Gruppe hat { $successes } von { $needed } nötigen Erfolgen und besteht.
group-failed = Die Gruppe hat { $successes } von { $needed } nötigen Erfolgen und scheitert.
prompted = { $question }
ask-spend = { $who } würfelt { $label } und hat { $successes ->
    [0] keinen Erfolg
    [one] 1 Erfolg
   *[other] { $successes } Erfolge
    }. Den Wurf ändern?
ask-nothing = Es gibt nichts mehr zu wählen.
option-keep = Stehen lassen
orders-set = { $who } hat neue feste Anweisungen.

## Kämpfe und Zustände

initiative = Initiative
fight-started = Ein Kampf beginnt.
fight-joined = { $who } greift in den Kampf ein.
fight-left = { $who } verlässt den Kampf.
fight-ended = Der Kampf ist vorbei.
round-began = Runde { $round } beginnt.
turn-began = { $who } ist an der Reihe.
turn-passed = { $who } kann nicht handeln und wird übergangen.
condition-dead = Tot
condition-set = { $who } hat jetzt den Zustand { $label }{ $level ->
    [1] {""}
   *[other] {" "}{ $level }
    }.
condition-timed = { $who } hat für { $time } den Zustand { $label }{ $level ->
    [1] {""}
   *[other] {" "}{ $level }
    }.
condition-ended = Der Zustand „{ $label }“ endet für { $who }.
died = { $who } stirbt.
revived = { $who } lebt wieder.
rule-no-fight = der fehlende Kampf
rule-not-in-fight = die fehlende Teilnahme am Kampf
rule-not-your-turn = die Zugreihenfolge
rule-reacted-already = eine Reaktion je Aktion

## Ausrüstung und Pakete

decimal-mark = ,
modification-fitted = { $who } rüstet { $item } mit { $name } aus{ $payment ->
    [unpaid] , ohne den Preis von { $price } zu zahlen
   *[other] {""}
    }.
modification-removed = { $who } entfernt { $name } von { $item }.
money-paid = { $who } zahlt { $amount } und hat noch { $money }.
money-received = { $who } erhält { $amount } in bar und hat jetzt { $money }.
rule-no-money = der Preis
pack-loaded = { $seat } lädt { $name } mit { $entries ->
    [one] 1 Eintrag
   *[other] { $entries } Einträgen
    }.
pack-removed = { $seat } entfernt { $name }.
table-result = { $whom }{ $text }

## Handlungen und Stress

a-check = eine Probe
unshaken = { $who } bleibt gefasst.
effect-failed = Die Wirkung auf { $who } bleibt aus: Ihre Formel hat kein Ergebnis.
something-unseen = etwas Verborgenem
stressed = { $who } erhält { $stress } Stress.
relieved = { $who } baut { $stress ->
    [0] keinen
   *[other] { $stress }
    } Stress ab.
resting = { $who } legt sich zur Rast.
acted = { $who } handelt: { $text }
item-readied = { $who } macht { $item } bereit.
item-stowed = { $who } legt { $item } ab.
item-used = { $who } benutzt { $item }.
item-used-on = { $who } wendet { $item } auf { $other } an.
reloaded = { $who } lädt { $item } nach.
first-aid-given = { $who } leistet { $other } Erste Hilfe.
first-aid-failed = { $who } versucht vergeblich Erste Hilfe bei { $other }.
disarmed = { $who } lässt { $item } fallen.
unarmed = bloßen Händen
rule-no-action-left = die fehlende Aktion
rule-wrong-weapon = die nötige Waffe
rule-wrong-target = das nötige Ziel
rule-not-ready = die nicht bereite Waffe
rule-weapon-empty = die leere Waffe
rule-out-of-reach = die Reichweite der Waffe
game-year-zero = Year-Zero-Horror

## Willenswürfe und Schreckproben

will-will = Wille
will-ht = KO
will-self-control = Selbstbeherrschung
will-modifier = Modifikator
will-margin = Differenz
will-rule-of-14 = 14er-Regel
will-fearlessness = Furchtlosigkeit
will-fearfulness = Ängstlichkeit
will-combat-reflexes = Kampfreflexe
will-combat-paralysis = Kampflähmung
will-cowardice = Feigheit
will-xenophilia = Xenophilie
will-daredevil = Draufgänger
will-higher-purpose = Höheres Ziel
will-body = die Leiche
will-dependent = ein Schützling
will-heat-of-battle = Hitze des Gefechts
will-monster = das Monster
will-horde = die Horde
will-touched = die Berührung
will-distant = Entfernung
will-remote = aus der Ferne gesehen
will-isolated = Abgeschiedenheit
will-dark = Dunkelheit
will-daylight = Tageslicht
will-alone = allein
will-experienced = Erfahrung
will-exposures = frühere Begegnungen
will-briefed = vorgewarnt
game-fright = Schreckproben
will-roll = einen Willenswurf
ht-roll = einen KO-Wurf
self-control-roll = einen Selbstbeherrschungswurf
fright-check = eine Schreckprobe
recovery-roll = einen Erholungswurf
fright-table = die Ergebnistabelle
will-set = { $seat } setzt den Willen von { $who } auf { $will }.
gcs-self-control = { $name }: Selbstbeherrschung { $number }.
gcs-fright-modifier = { $name }: { $modifier } auf Schreckproben, wo es zutrifft.
will-rolled = { $who } macht { $label } gegen { $target }{ $why }: { $dice }, zusammen { $total }. { $verdict ->
    [critical-success] Kritischer Erfolg
    [success] Erfolg
    [critical-failure] Kritischer Fehlschlag
   *[failure] Fehlschlag
    }{ $margin ->
    [0] {""}
   *[other] {" "}um { $margin }
    }.
    .headline = { $who } macht { $label } gegen { $target }{ $verdict ->
        [critical-success] , mit kritischem Erfolg
        [critical-failure] , mit kritischem Fehlschlag
       *[other] {""}
    }.
unfazed = Nichts bringt { $who } aus der Fassung.
fright-table-rolled = { $who } würfelt das Ergebnis aus: { $dice } und { $margin } für die Differenz ergeben { $total }.
    .headline = { $who } würfelt das Ergebnis aus.
fright-replaced = Die Spielleitung wählt für { $who } ein anderes Ergebnis.
ask-fright = Für { $who } bedeutet { $total }: „{ $text }“ Passt das?
ask-trait = Welche Eigenschaft für { $points ->
    [one] 1 Punkt
   *[other] { $points } Punkte
    } hinterlässt der Schreck bei { $who }?
option-accept = Es passt
option-roll-again = Neu würfeln
option-name = Benennen
option-unnamed = Unbenannt lassen
unnamed-trait = Unbenannte Eigenschaft
trait-acquired = { $who } erwirbt „{ $name }“ und verliert { $points ->
        [one] 1 Punkt
       *[other] { $points } Punkte
    }.
fatigued = { $who } verliert { $fatigue } Ausdauer.
condition-fright-stunned = Starr vor Schreck
condition-fright-fainted = Ohnmächtig
condition-fright-sick = Übel vor Schreck
condition-fright-panicked = In Panik
condition-fright-entranced = Gebannt
seconds = { $count ->
    [one] 1 Sekunde
   *[other] { $count } Sekunden
    }
amount-wounds = Schaden
amount-heals = Heilung
amount-fatigue = Erschöpfung
amount-trait-points = eine bleibende Eigenschaft im Wert von
amount-seconds = Dauer in Sekunden
fright-table-gone = Die Tabelle „{ $table }“ wurde entfernt, also geschieht { $who } nichts.
evening-closed = { $seat } schließt den Abend. Seine Würfel lassen sich jetzt prüfen.

## Fertige Abende

story-opened = { $title }. { $text }
horror-unsettling = Etwas Beunruhigendes
horror-frightening = Etwas Furchtbares
horror-unbearable = Etwas Unerträgliches
situation-unsettling = etwas Beunruhigendem
situation-frightening = etwas Furchtbarem
situation-unbearable = etwas Unerträglichem
time-halted = Es ist so viel geschehen, dass die Uhr hier anhält. Es fehlen noch: { $time }.
