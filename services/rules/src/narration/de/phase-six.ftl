## Der Bogen

trait-education = Bildung
trait-logic = Logik
trait-conscientiousness = Gewissenhaftigkeit
trait-willpower = Willenskraft
trait-apprehension = Auffassungsgabe
trait-charm = Charme
trait-deftness = Geschick
trait-strength = Kraft
trait-attractiveness = Attraktivität
trait-endurance = Ausdauer
trait-resistance = Resistenz
trait-quickness = Schnelligkeit
trait-intimidation = Einschüchtern
trait-orientation = Orientierung
trait-investigation = Untersuchen
trait-perception = Wahrnehmung
trait-empathy = Empathie
trait-stealth = Heimlichkeit
trait-religion = Religion
trait-first-aid = Erste Hilfe
trait-magic-knowledge = Magiekunde
trait-politics = Politik
trait-deception = Täuschen
trait-performance = Darbietung
trait-courage = Tapferkeit
trait-persuasion = Überzeugen
trait-spell-casting = Zaubern
trait-acrobatics = Akrobatik
trait-driving = Fahren
trait-shooting = Schießen
trait-history = Historie
trait-communication = Kommunikation
trait-nature = Naturkunde
trait-mechanics = Mechanik
trait-hand-to-hand-combat = Nahkampf
trait-throwing = Werfen
trait-stress-test = Stresstest
trait-minimum-roll = Mindestwurf
trait-max-health = Maximale Gesundheit
trait-max-stress = Maximaler Stress
trait-max-bonus-dice = Maximale Bonuswürfel
trait-max-destiny-dice = Maximale Schicksalswürfel
trait-max-rerolls = Maximale Wiederholungswürfe

track-health = Gesundheit
track-boosts = Boosts
track-stress = Stress
track-base-stress = Grundstress
track-bonus-dice = Bonuswürfel
track-destiny-dice = Schicksalswürfel
track-rerolls = Wiederholungswürfe

condition-dying = Sterbend
condition-unconscious = Bewusstlos
condition-shocked = Geschockt
condition-burning = Brennend
condition-bleeding = Blutend
condition-poisoned = Vergiftet
condition-hunkered = In der Hocke
condition-calming = Zur Ruhe kommend
condition-dread = Grauen
condition-dread-none = keine Wirkung
condition-dread-nausea = Übelkeit und Schwindel
condition-dread-anxiety = Angst
condition-dread-shock = Schock
condition-dread-panic = Panik
condition-dread-confusion = Verwirrung
condition-dread-hallucinations = Halluzinationen
condition-dread-blindness = Blindheit

rule-unhurt = ein Patient ohne Wunde
rule-no-bandage = der nötige Verband
rule-still-calming = die Stunde, die das Beruhigen dauert
rule-dying = das Sterben

## Proben

a-check = eine Probe
reason-minimum = Grundwert
reason-dice = Zusatzwürfel
reason-difficulty = Schwierigkeit
reason-concealment = Verborgenheit
check-rolled = { $who } würfelt { $label } mit { $pool ->
    [one] 1 Würfel
   *[other] { $pool } Würfeln
    }{ $whyPool } auf { $minimum }+{ $whyMinimum }: { $dice }. { $verdict }
verdict = { $successes ->
    [0] Misslungen
    [one] 1 Erfolg
   *[other] { $successes } Erfolge
    }.
verdict-share = { $successes ->
    [0] Kein Erfolg
    [one] 1 Erfolg
   *[other] { $successes } Erfolge
    }.
verdict-enough = { $successes } Erfolge, und { $needed } genügen.
verdict-short = { $successes ->
    [0] Kein Erfolg
    [one] 1 Erfolg
   *[other] { $successes } Erfolge
    }, nötig sind aber { $needed }.
option-bonus-die = Bonuswürfel hinzufügen
option-destiny-die = Schicksalswürfel hinzufügen
option-reroll = Wiederholungswurf
option-destiny-reroll = Mit Schicksalswürfel wiederholen
roll-changed = { $who } { $option ->
    [bonus-die] nimmt einen Bonuswürfel für
    [destiny-die] nimmt einen Schicksalswürfel für
    [destiny-reroll] wiederholt mit einem Schicksalswürfel
   *[reroll] wiederholt
    } { $label }: { $dice }. { $verdict }
destiny-awarded = { $who } erhält { $dice } Schicksalswürfel.
item-spotted = { $who } bemerkt, dass { $other } { $item } bei sich trägt.
nothing-spotted = { $who } bemerkt nichts.
initiative-rolled = { $who } würfelt die Initiative: { $dice }. Initiative { $initiative }.

## Wunden und Rast

saving-throw = { $trait } gegen { $condition } { $level }
wounded = { $who } erleidet { $wounds ->
    [0] keine Wunde
    [one] 1 Wunde
   *[other] { $wounds } Wunden
    }.
healed = { $who } heilt { $wounds ->
    [0] keine Wunde
    [one] 1 Wunde
   *[other] { $wounds } Wunden
    }.
boosted = { $who } erhält { $boosts ->
    [one] 1 Boost
   *[other] { $boosts } Boosts
    }.
boosts-used = Boosts fangen davon { $boosts } für { $who } ab.
boosts-faded = Die Boosts von { $who } verfallen.
stabilised = { $who } ist stabil.
still-dying = Es reicht nicht: { $who } liegt weiter im Sterben.
first-aid-given = { $who } leistet { $other } Erste Hilfe.
first-aid-failed = { $who } kann { $other } nicht helfen.
healing = Heilung
resting = { $who } legt sich zur Rast.
rested = { $who } ist ausgeruht.

## Horror

confronted = { $who } begegnet: { $horror } ({ $passed }/{ $failed }).
unshaken = { $who } bleibt gefasst.
stressed = { $who } erhält { $stress } Stress.
relieved = { $who } baut { $stress ->
    [0] keinen
   *[other] { $stress }
    } Stress ab.
no-relief = Durch das Grauen dringt nichts zu { $who } durch.
calming = { $who } { $activity ->
    [meditation] meditiert
    [diary] schreibt Tagebuch
    [talk] spricht mit jemandem darüber
    [cat] streichelt eine Katze
    [drugs] nimmt etwas für die Nerven
   *[other] kommt zur Ruhe
    }.
broke-down = Das ist zu viel für { $who } und hinterlässt einen Tick.
dread-began = { $who } wird vom Grauen gepackt.
dread-renewed = Das Grauen greift erneut nach { $who }.
dread-table = die Grauentabelle
dread-duration = die Dauer
dread-rolled = { $who } würfelt auf der Grauentabelle: { $dice }. { $total } bedeutet { $result }.
duration-rolled = Die Dauer für { $who }: { $dice }, abzüglich Resistenz { $resistance }, ergibt { $hours ->
    [one] 1 Stunde
   *[other] { $hours } Stunden
    }.
dread-resolved = Das Grauen lässt von { $who } ab.
dread-lasts = Das Grauen lässt { $who } nicht mehr los.
base-stress-raised = Es hinterlässt Spuren bei { $who }.
base-stress-lowered = { $who } baut { $stress } Grundstress ab.
therapy = { $who } macht eine Therapie.
ask-quirk = { $mark ->
    [tick] Welchen Tick
   *[quirk] Welche Eigenart
    } entwickelt { $who }?
option-own = Selbst benennen
option-later = Später benennen
unnamed-quirk = Unbenannte Eigenart
unnamed-tick = Unbenannter Tick
quirk-gained = { $who } hat { $mark ->
    [tick] den Tick
   *[quirk] die Eigenart
    } „{ $name }“.
quirk-cured = { $who } ist von „{ $name }“ geheilt.
