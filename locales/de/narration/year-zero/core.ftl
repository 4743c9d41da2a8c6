## Der Bogen

trait-strength = Stärke
trait-agility = Geschick
trait-wits = Verstand
trait-empathy = Empathie
trait-force = Kraftakt
trait-melee = Nahkampf
trait-stamina = Ausdauer
trait-marksmanship = Fernkampf
trait-mobility = Beweglichkeit
trait-stealth = Heimlichkeit
trait-crafting = Handwerk
trait-observation = Wahrnehmung
trait-survival = Überleben
trait-healing = Heilkunde
trait-insight = Einsicht
trait-persuasion = Überzeugen
trait-max-health = Maximale Gesundheit
trait-carry-limit = Traglast
trait-natural-armour = Natürliche Rüstung
trait-days-between-sleep = Tage ohne Schlaf
track-health = Gesundheit
track-stress = Stress
track-experience = Erfahrung
track-survival-points = Überlebenspunkte
track-actions-left = Verfügbare Aktionen
track-slow-left = Verfügbare langsame Aktion

## Zustände und Verletzungen

condition-broken = Gebrochen
condition-prone = Liegend
condition-grappled = Festgehalten
condition-grappling = Festhaltend
condition-encumbered = Überladen
condition-sick = Krank
condition-trembling = Zitternd
condition-frozen = Erstarrt
condition-seeking-cover = Deckung suchend
condition-screaming = Schreiend
condition-fleeing = Fliehend
condition-berserk = Rasend
condition-catatonic = Katatonisch
condition-winded = Außer Atem
condition-stunned = Benommen
condition-crippling-pain = Lähmender Schmerz
condition-sprained-ankle = Verstauchter Knöchel
condition-blood-in-eyes = Blut in den Augen
condition-concussion = Gehirnerschütterung
condition-severed-ear = Abgetrenntes Ohr
condition-broken-toes = Gebrochene Zehen
condition-broken-hand = Gebrochene Hand
condition-knocked-out-teeth = Ausgeschlagene Zähne
condition-impaled-thigh = Durchbohrter Oberschenkel
condition-slashed-shoulder = Aufgeschlitzte Schulter
condition-broken-nose = Gebrochene Nase
condition-crotch-hit = Unterleibstreffer
condition-broken-ribs = Gebrochene Rippen
condition-gouged-eye = Ausgestochenes Auge
condition-busted-kneecap = Zertrümmerte Kniescheibe
condition-broken-arm = Gebrochener Arm
condition-broken-leg = Gebrochenes Bein
condition-crushed-foot = Zerquetschter Fuß
condition-crushed-elbow = Zertrümmerter Ellbogen
condition-punctured-lung = Durchbohrte Lunge
condition-bleeding-gut = Blutende Bauchwunde
condition-ruptured-intestines = Darmriss
condition-busted-kidney = Nierenriss
condition-severed-arm-artery = Durchtrennte Armarterie
condition-severed-leg-artery = Durchtrennte Beinarterie
condition-severed-arm = Abgetrennter Arm
condition-severed-leg = Abgetrenntes Bein
condition-cracked-spine = Gebrochenes Rückgrat
condition-ruptured-jugular = Gerissene Halsvene
condition-ruptured-aorta = Aortenriss
condition-disemboweled = Ausgeweidet
condition-crushed-skull = Zertrümmerter Schädel
condition-pierced-head = Durchbohrter Kopf
condition-impaled-heart = Durchbohrtes Herz

## Spezialisierungen

specialty-acrobatics = Akrobatik
specialty-analytical = Analytisch
specialty-assassin = Meuchler
specialty-bodyguard = Leibwächter
specialty-calming-presence = Ruhepol
specialty-compassion = Mitgefühl
specialty-creative = Kreativ
specialty-driver = Fahrer
specialty-dodge = Ausweichen
specialty-fast-reflexes = Schnelle Reflexe
specialty-field-surgeon = Feldchirurg
specialty-flyweight = Fliegengewicht
specialty-grappler = Ringer
specialty-gut-feeling = Bauchgefühl
specialty-hardened = Abgehärtet
specialty-hard-hitter = Harter Schlag
specialty-healer = Gutes Heilfleisch
specialty-inquisitive = Wissbegierig
specialty-jab = Schneller Stoß
specialty-killer = Killer
specialty-light-eater = Genügsam
specialty-light-sleeper = Wenigschläfer
specialty-logical = Logisch
specialty-lucky = Glückspilz
specialty-martial-artist = Kampfkünstler
specialty-menacing = Bedrohlich
specialty-merciless = Gnadenlos
specialty-musician = Musiker
specialty-occult-experience = Okkulte Erfahrung
specialty-pack-mule = Packesel
specialty-quick-draw = Schnellziehen
specialty-rapid-fire = Schnellfeuer
specialty-rapid-reload = Schnellladen
specialty-reckless = Waghalsig
specialty-second-wind = Zweiter Atem
specialty-sniper = Scharfschütze
specialty-stoic = Stoisch
specialty-technician = Techniker
specialty-tough = Zäh
specialty-true-grit = Eiserner Wille
specialty-watchful = Wachsam
specialty-weapon-specialist = Waffenspezialist
offer-acrobatics = Akrobatik: ein Sprung oder eine Enge, +2
offer-analytical = Analytisch: mit Verstand durchschauen
offer-creative = Kreativ: einmal je Sitzung bestehen
offer-driver = Fahrer: am Steuer, +2
offer-gut-feeling = Bauchgefühl: Gefahr mit Empathie spüren
offer-hard-hitter = Harter Schlag: die schnelle Aktion opfern, +1
offer-logical = Logisch: mit Verstand argumentieren
offer-menacing = Bedrohlich: mit Stärke drohen
offer-musician = Musiker: Musik hilft, +1
offer-sniper = Scharfschütze: aus dem Versteck, +1
offer-technician = Techniker: eine Reparatur, +1
offer-watchful = Wachsam: gegen einen Schleichangriff, +2

## Archetypen

archetype-ambitious-scientist = Ehrgeizige Forscherin
agenda-ambitious-scientist = Bring eine Probe mit, koste es, was es wolle.
secret-ambitious-scientist = Dein bestes Ergebnis war nie echt.
weakness-ambitious-scientist = Du musst es selbst sehen.
archetype-brave-adventurer = Mutiger Abenteurer
agenda-brave-adventurer = Geh als Erster durch die letzte Tür.
secret-brave-adventurer = Du hast einmal das Seil gekappt.
weakness-brave-adventurer = Du kannst keine Mutprobe ablehnen.
archetype-brawny-protector = Starker Beschützer
agenda-brawny-protector = Bring die Jüngsten lebend hinaus.
secret-brawny-protector = Beim letzten Mal bist du weggelaufen.
weakness-brawny-protector = Du hältst jede Kränkung für eine Drohung.
archetype-cynical-survivor = Zynische Überlebende
agenda-cynical-survivor = Behalte einen Ausweg für dich.
secret-cynical-survivor = Es ließ dich gehen, und du hast nie gefragt, warum.
weakness-cynical-survivor = Du hörst in jeder Freundlichkeit eine Lüge.
archetype-devoted-caregiver = Hingebungsvoller Helfer
agenda-devoted-caregiver = Finde den Patienten, der gegangen ist.
secret-devoted-caregiver = Eine dieser Dosen war kein Versehen.
weakness-devoted-caregiver = Du kannst niemanden zurücklassen.
archetype-enigmatic-artist = Rätselhafte Künstlerin
agenda-enigmatic-artist = Finde den Raum, den du immer wieder malst.
secret-enigmatic-artist = Deine Bilder werden wahr.
weakness-enigmatic-artist = Du bleibst stehen und schaust, wenn du rennen solltest.
archetype-fearless-youth = Furchtloser Jugendlicher
agenda-fearless-youth = Komm mit einem Beweis nach Hause.
secret-fearless-youth = Du hast es hereingebeten.
weakness-fearless-youth = Du tust das Gegenteil von dem, was man dir sagt.
archetype-seasoned-detective = Erfahrene Ermittlerin
agenda-seasoned-detective = Schließ die Akte, die du mit nach Hause genommen hast.
secret-seasoned-detective = Der Falsche sitzt noch immer im Gefängnis.
weakness-seasoned-detective = Jeder ist verdächtig.

## Würfe

die-attribute = Attribut
die-skill = Fertigkeit
die-gear = Ausrüstung
die-stress = Stress
die-ammo = Munition
reason-modifier = Modifikator
reason-difficulty = Schwierigkeit
reason-help = Hilfe
reason-backpack = Rucksack
reason-dim-zone = düstere Zone
reason-dim-light = Dämmerlicht
reason-unseen = unsichtbares Ziel
reason-well-prepared = guter Hinterhalt
reason-sneaking-close = nahes Anschleichen
reason-fast = schneller Angriff
reason-aim = Zielen
reason-attacker-prone = selbst am Boden
reason-target-prone = Ziel am Boden
reason-defenceless = wehrloses Ziel
reason-diving-blow = Sprungangriff
reason-engaged = Nahdistanz
reason-medium-range = mittlere Distanz
reason-long-range = weite Distanz
reason-extreme-range = extreme Distanz
reason-large-target = großes Ziel
reason-small-target = kleines Ziel
reason-blends-in = Tarnung
reason-dim-area = schwaches Licht
reason-noisy-area = Gedränge oder Lärm
reason-distracted = Ablenkung
reason-stands-out = auffällig
reason-no-hiding-place = kein Versteck
reason-costs-nothing = es kostet nichts
reason-opponent-hurt = Gegenüber verletzt oder verstört
reason-opponent-captive = Gegenüber gefangen
reason-helped-before = frühere Hilfe
reason-well-argued = gut begründet
reason-risk-for-opponent = Risiko für das Gegenüber
reason-nothing-to-gain = nichts zu gewinnen
reason-held-captive = selbst gefangen
reason-hard-to-understand = Verständigung schwierig
difficulty-trivial = Trivial
difficulty-simple = Simpel
difficulty-easy = Leicht
difficulty-average = Normal
difficulty-demanding = Fordernd
difficulty-hard = Schwer
difficulty-formidable = Gewaltig
roll-supply = auf Vorrat
roll-cover = Deckung
roll-armour = Rüstung
roll-door = die Tür
roll-injury = eine kritische Verletzung
roll-healing-time = die Heilungsdauer
roll-virulence = die Virulenz
option-push = Strapazieren
option-push-all = Strapazieren und die Sechsen aufgeben
option-survival-point = Überlebenspunkt ausgeben
option-none = Nein
option-reroll = Neu würfeln
option-block = Blocken
option-dodge = Ausweichen
option-fire = Zuerst schießen
option-dive = Dazwischenwerfen
option-rise = Wieder aufstehen
option-damage = 1 Schaden mehr
option-seen = Sie sehen es
option-not-seen = Sie sehen es nicht
rule-creation-limit = die Grenzen der Erschaffung
rule-no-experience = die EP-Kosten
rule-no-teacher = die nötige Übung oder Lehrkraft
rule-no-specialty = die nötige Spezialisierung
rule-too-soon = die nötige Wartezeit
rule-too-late = der Zeitpunkt für einen Tausch
rule-hindered = ein Zustand, der es verbietet
rule-engaged = ein Gegner in Nahdistanz
rule-gear-broken = kaputte Ausrüstung
rule-no-free-hand = ein verletzter Arm
rule-must-crawl = das nötige Kriechen
rule-no-way = der Weg auf dem Lageplan
rule-in-the-way = jemanden im Weg
rule-not-on-map = den fehlenden Platz auf der Karte
rule-berserk = das Ziel der Raserei
rule-unknown-weapon-type = eine unbekannte Waffenart
horror-threatened = Eine Gewaltandrohung
horror-friend-injured = Die tödliche Wunde eines Freundes
horror-unnatural-sight = Etwas Unnatürliches
horror-friend-dies = Der Tod eines Freundes
horror-interrogated = Ein Verhör
horror-supernatural-being = Ein übernatürliches Wesen
horror-massacre = Ein Massaker
horror-tortured = Folter
horror-supernatural-event = Ein übernatürliches Grauen
situation-threatened = einer Gewaltandrohung
situation-friend-injured = der tödlichen Wunde eines Freundes
situation-unnatural-sight = etwas Unnatürlichem
situation-friend-dies = dem Tod eines Freundes
situation-interrogated = einem Verhör
situation-supernatural-being = einem übernatürlichen Wesen
situation-massacre = einem Massaker
situation-tortured = der Folter
situation-supernatural-event = einem übernatürlichen Grauen
check-rolled = { $who } würfelt { $label }{ $why }: { $dice }. { $successes ->
    [0] Kein Erfolg
    [one] 1 Erfolg
   *[other] { $successes } Erfolge
    }.
    .headline = { $who } würfelt { $label }.
check-passed = { $who } besteht { $label } ohne Wurf.
roll-pushed = { $who } strapaziert { $label }: { $dice }. { $successes ->
    [0] Kein Erfolg
    [one] 1 Erfolg
   *[other] { $successes } Erfolge
    }{ $opposing ->
    [0] {""}
   *[other] , nach { $opposing } dagegen
    }.
    .headline = { $who } strapaziert { $label }.
roll-opposed = Gegen { $opposing } { $successes ->
    [0] bleibt { $who } kein Erfolg
    [one] bleibt { $who } 1 Erfolg
   *[other] bleiben { $who } { $successes } Erfolge
    }.
survival-point-spent = { $who } gibt für { $label } einen Überlebenspunkt aus und hat { $successes ->
    [0] keinen Erfolg
    [one] 1 Erfolg
   *[other] { $successes } Erfolge
    }.
    .headline = { $who } gibt für { $label } einen Überlebenspunkt aus.
ask-specialty = Greift bei { $label } eine Spezialisierung von { $who }?
ask-attribute = Welches Attribut nutzt { $who } für { $label }?
help-offered = { $who } bietet { $other } Hilfe an.
help-withdrawn = { $who } bietet keine Hilfe mehr an.

## Stress und Panik

confronted = { $who } sieht sich { $horror } gegenüber, mit bis zu { $stress } Stress.
calming = { $who } beruhigt { $other }.
panic = Panik
panic-rolled = { $who } würfelt auf Panik: { $face } und Stress { $stress } ergeben { $total }, { $result }.
    .headline = { $who } würfelt auf Panik: { $result }.
ask-hardened = Die Panik von { $who } ergibt { $total }. Den Würfel neu werfen?
action-cancelled = Die Panik macht zunichte, was { $who } vorhatte.
ask-drop = Was lässt { $who } fallen?
ask-witnesses = { $victim } ist { $situation ->
    [friend-dies] gestorben
   *[other] lebensgefährlich verletzt
    }. Freunde in der Nähe: { $names }. Sehen sie es?
raging = { $who } muss das nächstgelegene Ziel angreifen: { $names }.
item-dropped = { $who } lässt { $item } fallen.

## Entwicklung

personality-changed = Die Persönlichkeit von { $who } hat sich geändert.
agenda-left-behind = Die Agenda von { $who } bleibt zurück, denn in einem Flick vergibt die Spielleitung die Agenden.
agenda-given = Die Agenda von { $who }: { $agenda }
act-began = Akt { $act } beginnt.
flick-ended = Der Abspann läuft.
survival-point-gained = { $who } erhält { $points ->
    [0] keinen weiteren Überlebenspunkt
    [one] 1 Überlebenspunkt
   *[other] { $points } Überlebenspunkte
    }.
session-ended = Die Sitzung endet.
experience-gained = { $who } erhält { $xp } EP.
skill-raised = { $who } steigert { $label } auf { $level }.
specialty-learnt = { $who } erlernt { $label }.
nothing-learnt = { $who } lernt in dieser Schicht nichts.

## Ausrüstung

figure-bonus = Bonus +{ $value }
figure-damage = Schaden { $value }
figure-rounds = { $value } geladen
figure-rating = Rüstung { $value }
figure-supply = Vorrat { $value }
gear-worn = { $item } von { $who } { $left ->
    [0] ist kaputt
   *[other] sinkt auf { $left }
    }.
gear-repaired = { $item } von { $who } ist wieder heil.
supply-rolled = { $who } würfelt { $label }: { $dice }.
    .headline = { $who } würfelt { $label }.
supply-left = Der Vorrat von { $who } ({ $item }) { $left ->
    [0] ist aufgebraucht
   *[other] steht bei { $left }
    }.
supply-shared = { $who } gibt { $other } { $amount } Vorrat ab: { $item }.

## Kämpfe

card-drawn = { $who } hat die Karte { $card }.
ask-card = Welche Karte behält { $who }?
cards-exchanged = { $who } tauscht mit { $other } die Karte.
zone-revealed = { $zone } wird entdeckt.
map-set = Der Lageplan hat { $zones ->
    [0] keine Zonen
    [one] 1 Zone
   *[other] { $zones } Zonen
    }.
placed = { $who } ist in: { $zone }.
moved = { $who } bewegt sich nach: { $zone }.
moved-off = { $who } geht auf Abstand.
engaged = { $who } steht direkt bei { $other }.
retreated = { $who } zieht sich zurück.
sneaked = { $who } schleicht sich unbemerkt an { $other } heran.
noticed = { $other } bemerkt { $who }.
door-battered = Die Tür nach { $zone } { $health ->
    [0] gibt nach
   *[other] hält und verträgt noch { $health }
    }.
aimed = { $who } zielt, für +{ $bonus }.
cover-set = { $who } hat { $cover ->
    [0] keine Deckung
   *[other] Deckung { $cover }
    }.
cover-worn = Die Deckung von { $who } sinkt auf { $left }.
overwatch-began = { $who } geht in Feuerbereitschaft: { $text }
overwatch-ended = { $who } beendet die Feuerbereitschaft.
ask-overwatch = { $attack ->
    [none] Ein Gegner will angreifen.
   *[other] { $attack }
    } Schießt { $who } zuerst?
attacked = { $who } greift { $other } mit { $item } an{ $maneuver ->
    [disarm] , um { $other } zu entwaffnen
    [trip] , um { $other } zu Fall zu bringen
    [shove] , um { $other } wegzustoßen
    [grapple] , um { $other } festzuhalten
    [diving-blow] , im Sprung
   *[other] {""}
    }.
ask-block = { $attack ->
    [none] { $who } wird im Nahkampf angegriffen.
   *[other] { $attack }
    } Eine schnelle Aktion dagegen einsetzen?
defended = { $who } versucht { $option ->
    [dodge] auszuweichen
   *[block] zu blocken
    }.
missed = { $who } verfehlt.
weapon-gone = Der Angriff von { $who } entfällt, weil die Waffe fort ist.
tied = Gleichstand, also würfeln beide noch einmal.
shoved = { $who } wird zurückgestoßen.
ask-ammo = { $who } hat { $left ->
    [one] 1 Erfolg
   *[other] { $left } Erfolge
    } auf Munitionswürfeln. Mehr Schaden oder ein neuer Treffer?
ask-autofire = Auf wen feuert { $who } als Nächstes?
ask-guard = { $attack ->
    [none] {""}
   *[other] { $attack }{" "}
    }{ $ward } wird getroffen. Wirft sich { $who } dazwischen?
took-the-hit = { $who } fängt den Treffer ab.
spared = { $who } bringt es nicht über sich.

## Schaden

soaked = { $who } würfelt { $label } gegen { $damage } Schaden: { $dice }. Das hält { $stopped } ab.
    .headline = { $who } würfelt { $label }. Das hält { $stopped } von { $damage } Schaden ab.
wounded = { $who } erleidet { $wounds } Schaden.
healed = { $who } heilt { $wounds } Schaden.
injury-rolled = { $who } würfelt auf eine kritische Verletzung: { $total }, { $result }.
    .headline = { $who } würfelt auf eine kritische Verletzung: { $result }.
ask-injury = Welche Verletzung wählt { $who }?
healing-time-rolled = Die Verletzung von { $who } hat eine Heilungsdauer von { $days ->
    [one] 1 Tag
   *[other] { $days } Tagen
    }.
injury-lethal = { $limit ->
    [round] { $who } muss in einer Runde einen Todeswurf ablegen
    [stretch] { $who } muss in einem Abschnitt einen Todeswurf ablegen
    [shift] { $who } muss in einer Schicht einen Todeswurf ablegen
    [day] { $who } muss in einem Tag einen Todeswurf ablegen
   *[other] Bis zum nächsten Todeswurf von { $who } dauert es { $time }
    }.
death-save-due = Für { $who } ist ein Todeswurf fällig: { $label }.
lingers = { $who } hält durch.
stabilised = Diese Verletzung bedroht { $who } nicht mehr.
treatment-begun = Die Behandlung von { $who } läuft gut. Bis sie wirkt, dauert es { $time }.
treatment-unfinished = Niemand ist mehr da, um die Behandlung von { $who } zu beenden.
target-gone = Der Angriff von { $who } entfällt, weil das Ziel jetzt außer Reichweite ist.
paralysed-for-good = Die Lähmung von { $who } ist dauerhaft.
cared-for = Ein Tag Pflege zählt für { $who } doppelt.
ask-second-wind = { $who } ist gebrochen. Wieder aufstehen?
disarmed = { $item } wird { $who } entrissen.
nocked = { $who } macht { $item } schussbereit.
