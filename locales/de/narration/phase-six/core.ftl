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
condition-calming = Beruhigung
condition-dread = Grauen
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

reason-minimum = Grundwert
reason-dice = Zusatzwürfel
reason-difficulty = Schwierigkeit
reason-concealment = Verborgenheit
defence-with-dice = { $option } ({ $pool } Würfel auf { $minimum }+)
check-rolled = { $who } würfelt { $label } mit { $pool ->
    [one] 1 Würfel
   *[other] { $pool } Würfeln
    }{ $whyPool } auf { $minimum }+{ $whyMinimum }{ $critical }: { $dice }. { $verdict }
    .headline = { $who } würfelt { $label }.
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
    .headline = { $who } { $option ->
        [bonus-die] nimmt einen Bonuswürfel für
        [destiny-die] nimmt einen Schicksalswürfel für
        [destiny-reroll] wiederholt mit einem Schicksalswürfel
       *[reroll] wiederholt
    } { $label }.
destiny-awarded = { $who } erhält { $dice } Schicksalswürfel.
item-spotted = { $who } bemerkt, dass { $other } { $item } bei sich trägt.
nothing-spotted = { $who } bemerkt nichts.
initiative-rolled = { $who } würfelt die Initiative: { $dice }. Initiative { $initiative }.
    .headline = { $who } würfelt die Initiative.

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
healing = Heilung
rested = { $who } ist ausgeruht.

## Horror

confronted = { $who } sieht sich { $horror } gegenüber ({ $passed }/{ $failed }).
confronted-dread = { $who } sieht sich { $horror } gegenüber.
difficulty-very-easy = Sehr leicht
difficulty-easy = Leicht
difficulty-normal = Normal
difficulty-hard = Schwer
difficulty-very-hard = Sehr schwer
difficulty-extremely-hard = Extrem schwer
difficulty-impossible = Unmöglich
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
    .headline = { $who } würfelt auf der Grauentabelle: { $result }.
duration-rolled = Die Dauer für { $who }: { $dice }, abzüglich Resistenz { $resistance }, ergibt { $hours ->
    [one] 1 Stunde
   *[other] { $hours } Stunden
    }.
    .headline = Für { $who } dauert es { $hours ->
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
option-roll = Auf der Tabelle würfeln

## Aktionen

trait-actions = Aktionen
trait-evasion = Ausweichen
trait-protection = Angeborener Schutz
trait-walk = Gehen
trait-run = Rennen
trait-crawl = Robben
track-actions-left = Verfügbare Aktionen
action-bought = { $who } erkauft mit einem Bonuswürfel eine Aktion.
action-stolen = { $who } stiehlt { $other } mit einem Schicksalswürfel eine Aktion.
quick-to-react = { $who } kann schon vor dem ersten Zug reagieren.
deed-begun = { $who } ist noch nicht fertig: Es { $actions ->
    [one] fehlt 1 Aktion
   *[other] fehlen { $actions } Aktionen
    }.
moved = { $who } { $movement ->
    [run] rennt
    [crawl] robbt
   *[walk] geht
    } bis zu { $metres } m.
aimed = { $who } zielt. Die kritische Schwelle sinkt um { $bonus }.
aimed-precisely = { $who } bereitet einen genauen Angriff vor. Der Mindestwurf sinkt um { $bonus }.
aim-lost = { $who } verliert das Ziel aus dem Blick.
braced = { $who } stützt { $item } ab.
unbraced = { $who } nimmt die Waffe wieder auf.
lapsed = { $cause ->
        [dead] { $who } ist gestorben, der Wurf bleibt ohne Wirkung.
        [helpless] { $who } ist hilflos und kann nicht weitermachen.
        [item] { $who } hat den Gegenstand nicht mehr, der Wurf bleibt ohne Wirkung.
       *[target] { $who } hat kein Ziel mehr, der Wurf bleibt ohne Wirkung.
    }
shield-raised = { $who } hebt den Schild zum Block.
shield-lowered = { $who } senkt den Schild.
cover-set = { $who } hat { $cover ->
    [0] keine
   *[other] { $cover }+
    } Deckung.
weapon-freed = { $who } reißt { $item } los.
item-thrown = { $who } wirft { $item }.
throw-landed = { $item } landet, wo { $who } es wollte.
deviation = die Abweichung
throw-deviated = Der Wurf von { $who } landet { $metres } m neben dem Ziel, auf { $hour } Uhr.
rule-full-auto = die Bindung ans Dauerfeuer
rule-hunkered = die Hocke
rule-too-far = die Bewegungsweite
rule-aim-at-limit = die Grenze des Zielens
rule-weapon-stuck = die feststeckende Waffe
rule-too-weak = die Grenze der Kraft

## Angriffe

mode-melee = Nahkampf
mode-single-shot = Einzelschuss
mode-burst = Feuerstoß
mode-semi-automatic = Halbautomatik
mode-full-auto = Dauerfeuer
mode-throw = Wurf
attacked = { $who } greift { $other } mit { $item } an{ $mode ->
    [burst] , im Feuerstoß
    [semi-automatic] , halbautomatisch
    [full-auto] , im Dauerfeuer
    [throw] , im Wurf
   *[other] {""}
    }{ $special ->
    [knockout] , um K.O. zu schlagen
    [disarm] , um zu entwaffnen
    [coup-de-grace] , als Gnadenstoß
   *[other] {""}
    }.
the-attack = den Angriff
reason-aid = Hilfsmittel
reason-walking = im Gehen
reason-damage-potential = Schadenspotential
reason-accuracy = Genauigkeit
reason-off-hand = Sekundärhand
reason-recoil = Rückstoß
reason-aim = Zielen
reason-precision = genauer Angriff
reason-braced = abgestützt
reason-quick-fists = Schnelligkeit über 2
reason-massive = gewaltiger Angriff
reason-long-range = über Reichweite
reason-disarm = Entwaffnen
reason-hits = Treffer
critical-from = , kritisch ab { $from } ({ $why })
verdict-hits = Ergebnis: { $hits }.
no-hit = kein Treffer
hits = { $count } Treffer
critical-hits = { $count ->
    [one] 1 kritischer Treffer
   *[other] { $count } kritische Treffer
    }
megacritical-hit = 1 megakritischer Treffer (+{ $count })
hit = Auf { $who } { $hits ->
    [one] kommt 1
   *[other] kommen { $hits }
    } Treffer mit je { $wounds ->
    [one] 1 Wunde
   *[other] { $wounds } Wunden
    } zu.
hit-by = { $source }: Auf { $who } { $hits ->
    [one] kommt 1
   *[other] kommen { $hits }
    } Treffer mit je { $wounds ->
    [one] 1 Wunde
   *[other] { $wounds } Wunden
    } zu.
hits-landed = { $hits } Treffer { $hits ->
    [one] erreicht
   *[other] erreichen
    } { $who }, mit { $each ->
    [one] 1 Wunde
   *[other] { $each } Wunden
    } je Treffer{ $mega ->
    [0] {""}
   *[other] , dazu { $mega } für megakritische Treffer
    }{ $bonus ->
    [0] {""}
   *[other] , dazu { $bonus } als Bonuswunden
    }.
withstood = { $who } hält stand.

## Verteidigung

ask-reaction = { $attack ->
    [none] {""}
   *[other] { $attack }{" "}
    }{ $hits } gegen { $who }. Reagieren?
option-dodge = Ausweichen
option-parry = Parieren
option-shield-parry = Schildparade
option-buy-action = Aktion mit Bonuswürfel erkaufen
option-steal-action = Aktion mit Schicksalswürfel stehlen
option-no-reaction = Nicht reagieren
dodged = { $who } weicht dem Angriff aus.
parry-with = eine Parade mit { $item }
parried = { $who } pariert { $hits ->
    [0] keinen
    [one] 1
   *[other] { $hits }
    } Treffer.
shield-parried = { $who } reißt den Schild hoch.
cover = Deckung
critical-cover = Deckung gegen kritische Treffer
covered = Die Deckung hält { $hits ->
    [0] keinen
    [one] 1
   *[other] { $hits }
    } Treffer von { $who } ab.
covered-critical = Die Deckung hält { $hits ->
    [0] keinen kritischen
    [one] 1 kritischen
   *[other] { $hits } kritische
    } Treffer von { $who } ab.
protection-normal = normal
protection-critical = kritisch
protection-sticky = haftend
protection-bleeding = gegen Blutung
protection-poison = gegen Gift
protection-fire = gegen Feuer
protection-reflective = reflektierend
protection-shock = gegen Schock
ask-protection = { $attack ->
    [none] {""}
   *[other] { $attack }{" "}
    }{ $hits } gegen { $who }{ $piercing ->
    [0] {""}
   *[other] , mit Durchschlag { $piercing }
    }. Schutz einsetzen?
spend-best = Einsetzen, was am meisten abhält: { $units }
spend-unit = { $units } einsetzen
option-no-more = Nichts weiter einsetzen
protected = Schutz { $protection }{ $piercing ->
    [0] {""}
   *[other] , abzüglich Durchschlag { $piercing },
    } hält { $hits ->
    [0] keinen
    [one] 1
   *[other] { $hits }
    } Treffer von { $who } ab.
protection-spent = { $who } setzt Schutz ein ({ $units }){ $pierced ->
    [0] {""}
   *[other] , verliert { $pierced } an den Durchschlag
    } und hält { $hits ->
    [0] keinen
    [one] 1
   *[other] { $hits }
    } Treffer ab.
weapon-stuck = { $item } bleibt stecken, und { $who } muss die Waffe lösen.
reflected = { $hits } Treffer { $hits ->
    [one] wird
   *[other] werden
    } auf { $who } zurückgeworfen.

## Ausrüstung

figure-dice = { $value } Würfel
figure-damage-potential = Schadenspotential { $value }
figure-accuracy = Genauigkeit { $value }
figure-piercing = Durchschlag { $value }
figure-wounds = { $value } Wunden je Treffer
figure-bonus-wounds = Bonuswunden { $value }
figure-range = { $value } m
figure-loaded = { $value } von { $max } Schuss
figure-protection = Schutz { $value }
figure-spent = bis zum Ende des Kampfes verbraucht: { $units }
figure-cover = Deckung { $value }+
figure-encumbrance = Belastung { $value }
turned-aside = { $hits } Treffer { $hits ->
    [one] prallt
   *[other] prallen
    } an { $who } ab.
