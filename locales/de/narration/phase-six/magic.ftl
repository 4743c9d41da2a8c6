## Zauber

trait-max-arcana = Maximales Arkana
trait-max-spell-points = Maximale Zauberpunkte
track-arcana = Arkana
track-spell-points = Zauberpunkte

school-damage = Schaden
school-control = Kontrolle
school-transmutation = Transmutation
school-healing = Heilung
school-illusion = Illusion
school-divination = Weissagung
school-abjuration = Widerrufung
school-conjuration = Beschwörung
school-enchantment = Verzauberung
unit-seconds = Sekunden
unit-actions = Aktionen
unit-rounds = Runden
unit-minutes = Minuten
unit-hours = Stunden
unit-days = Tage
unit-weeks = Wochen
unit-months = Monate
unit-years = Jahre
the-power = Stärke
the-magic-level = Magieniveau
concentration = Konzentration
figure-spell-points = { $value ->
    [one] 1 Zauberpunkt
   *[other] { $value } Zauberpunkte
    }
figure-arcana = { $value } Arkana
figure-power = Stärke { $value }
figure-actions = { $value ->
    [one] 1 Aktion
   *[other] { $value } Aktionen
    }
figure-targets = { $value } Ziele
amount-hits = Treffer
amount-boosts = Boosts
amount-stress = Stress
amount-strength = Stärke der Wirkung
amount-duration = Dauer
reason-heavy-armour = schwere Rüstung
rule-no-arcana = zu wenig Arkana
rule-concentrating = die Konzentration auf einen anderen Zauber
rule-too-many-targets = die Zahl der Ziele
rule-no-blood-magic = die Grenzen der Blutmagie
rule-level-too-high = die Stufe des Speichers

spell-improved = { $who } verbessert einen Zauber für { $cost }: { $spell }.
rule-no-change = eine Änderung ohne Wirkung
spell-learned = { $who } lernt { $spell } für { $cost ->
    [one] 1 Zauberpunkt
   *[other] { $cost } Zauberpunkte
    }.
spell-forgotten = { $who } vergisst { $spell } und erhält { $points } zurück.
spell-cast = { $who } wirkt { $spell }.
arcana-spent = { $who } verbraucht { $arcana } Arkana.
arcana-regained = { $who } gewinnt { $arcana } Arkana zurück.
spell-failed = { $spell } misslingt.
spell-worked = { $spell } gelingt mit Stärke { $power }.
spell-described = { $spell } gelingt mit Stärke { $power } bei Magieniveau { $level }. Die Spielleitung setzt es um. { $text }
spell-reaches = { $spell } erreicht { $other }.
spell-lasts = Dauer von { $spell }: { $time }.
spell-kept-up = { $spell } hält an, bis der Zauber beendet wird.
spell-ended = { $spell }, gehalten von { $who }, endet.
concentration-broken = { $who } verliert die Konzentration, und { $spell } endet.
influenced = { $name } gibt { $who }: { $changes }.
influence-ended = { $name } wirkt nicht mehr auf { $who }.
side-effect = { $cause ->
    [two-ones] Der Wurf zeigt zwei Einsen
   *[other] Die Magie ist hier ungebändigt
    }: { $spell } hat einen Nebeneffekt, den die Spielleitung bestimmt.
ask-side-effect = { $spell }, gewirkt von { $who }, hat einen Nebeneffekt. Wirkt der Zauber trotzdem wie beschrieben?
option-as-written = Wie beschrieben anwenden
option-withhold = Ich setze es selbst um
spell-redirected = { $who } lenkt { $spell } um.
redirect-failed = { $spell } lässt sich nicht umlenken.

## Duelle

unseen-magic = Verborgene Magie
an-unseen-mind = einem unsichtbaren Geist
duel-offered = { $who } fordert { $other } zum magischen Duell.
ask-duel = Lässt sich { $who } auf ein magisches Duell mit { $other } ein?
option-take-up = Annehmen
option-decline = Ablehnen
duel-declined = { $who } lehnt das Duell ab.
spell-contested = { $who } greift nach { $spell }, gehalten von { $other }.
duel-drawn = Weder { $who } noch { $other } gewinnt das Duell.
duel-won = { $who } gewinnt das Duell gegen { $other } um { $by }.
spell-taken-over = { $who } hält nun { $spell }.

## Artefakte und Speicher

figure-artifact = Artefakt der Stufe { $level }: { $spell } mit Stärke { $power }, { $uses ->
    [-1] unbegrenzt
    [0] verbraucht
    [one] 1 Anwendung
   *[other] { $uses } Anwendungen
    }
figure-store = Speicher der Stufe { $level } mit { $arcana } Arkana
artifact-trigger = Der Auslöser für { $item }: { $trigger }
artifact-made = { $who } bindet { $spell } in { $item }: ein Artefakt der Stufe { $level } mit Stärke { $power }, { $uses ->
    [-1] das sich nie erschöpft
    [one] für 1 Anwendung
   *[other] für { $uses } Anwendungen
    }.
vessel-gone = { $who } hat nichts mehr, um den Zauber darin zu binden.
artifact-still = Das Artefakt gehorcht { $who } nicht.
arcana-stored = { $who } lädt { $item } auf (Dauer: { $time }). Darin sind nun { $held } Arkana.
arcana-drawn = { $who } entnimmt { $arcana } Arkana aus { $item }.
ask-store = { $who } trägt einen Magiespeicher. Ist er in der Nähe der missglückten Magie?
option-near = Er ist nah
option-far = Er ist weit genug weg
store-ones = Einsen für den Magiespeicher
store-gone = { $who } hat den Speicher geleert oder abgelegt. Die Spielleitung sagt, was aus ihm wird.
store-holds = { $item } hält stand.
blast-radius = Meter der Explosion
store-exploded = { $arcana } Arkana brechen bei { $who } aus { $item } hervor und treffen alle im Umkreis von { $radius } m.
ask-blast = Wer ist noch im Umkreis von { $radius } m um den explodierenden Speicher?
option-nobody-else = Sonst niemand
the-explosion = Die Explosion

## Das Pantheon

rite-quick-prayer = Stoßgebet
rite-blessing = Segen
rite-lesser-request = Geringe Bitte
rite-invocation = Anrufung
rite-consecration = Weihe
rite-silent-devotion = Stille Andacht
reason-grace = Gunst
reason-against-virtues = gegen die Tugenden der Gottheit
reason-no-ceremony = keine Zeremonie
reason-opposed = gegensätzliche Gesinnung
reason-further-request = nicht die erste Bitte des Tages
reason-sacrifice = Opfer
reason-incense = Weihrauch
reason-doldag = Doldag
reason-sung = gesungen
reason-faith-level = Glaubensniveau
reason-priests = weitere Priester
reason-relic = Reliquie
figure-relic = Reliquie der Stufe { $value }
figure-blessed = gesegnet
figure-consecrated = geweiht
figure-ensouled = beseelt
rule-once-a-day = einmal am Tag

grace-gained = { $who } gewinnt { $grace } Gunst. Gunst: { $now }.
grace-spent = { $who } verliert { $grace } Gunst. Gunst: { $now }.
service-held = { $who } hält einen Gottesdienst für { $participants }.
rite-service = Götterdienst
rite-begun = { $who } beginnt einen Ritus: { $rite } ({ $time }).
rite-begun-for = { $who } beginnt einen Ritus: { $rite } ({ $time }), „{ $text }“.
rite-awaits-cost = Die Spielleitung sagt, was das { $who } kostet.
ask-grace = { $rite } von { $who }. Wie viel Gunst kostet das?
rite-failed = Die Gottheit antwortet { $who } nicht: { $rite } misslingt.
rite-heard = Die Gottheit erhört { $who }: { $rite } gelingt, und die Spielleitung sagt, was geschieht.
prayer-heard = Die Gottheit erhört { $who } und hilft. Dauer: { $time }.
blessed = { $who } segnet { $other }; das bricht den Fluch eines dunklen Gottes.
item-blessed = { $who } segnet { $item }.
ensouled-from = beseelt ab 4
item-consecrated = { $who } weiht { $item }; die Spielleitung hebt die Werte um ein Drittel bis die Hälfte. { $ensouled ->
    [0] Es bleibt ein Ding.
   *[other] Es führt nun ein Eigenleben.
    }
