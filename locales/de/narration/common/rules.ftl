## Events

rule-fired = { $own ->
    [1] Eine Regel von { $who } wirkt: { $effect }.
   *[other] { $source } wirkt bei { $who }: { $effect }.
    }
ability-used = { $own ->
    [1] { $who } setzt eine Fähigkeit ein.
   *[other] { $who } setzt { $ability } ein.
    }
wounds-scaled = Die Wunden für { $who } ändern sich von { $before } auf { $wounds } ({ $source }).
hits-scaled = Die Treffer von { $who } zählen als { $hits } statt { $before } ({ $source }).
condition-warded-off = { $label } kann { $who } nichts anhaben ({ $source }).
track-adjusted = Für { $who }: { $change }.
turned-on = { $who } geht auf { $other } los.
influenced = { $name } wirkt auf { $who }: { $changes }.
influence-ended = { $name } wirkt nicht mehr auf { $who }.
scene-set = { $count ->
    [0] Die Szene hat keine Merkmale.
   *[other] Für die Szene gilt nun: { $tags }.
    }
side-changed = { $who } steht nun auf der Seite „{ $side }“.
chain-cut = Aus { $source } ist so viel gefolgt, dass weitere Wirkungen entfallen.
entry-missing = Für { $who } geschieht nichts, denn „{ $name }“ gibt es an diesem Tisch nicht.
pack-warning = Zeile { $line } des Pakets: { $text }
pack-remark = { $text }
reason-unseen-rule = etwas Verborgenes
rule-of = eine Regel von { $name }
unseen-influence = Etwas Verborgenes
an-attack = roher Gewalt
something-terrible = etwas Entsetzlichem
amount-count = Anzahl
amount-hits = Treffer
amount-boosts = Boosts
amount-stress = Stress
amount-strength = Stärke der Wirkung
rule-hindered = ein Zustand, der es verbietet

## Questions

ask-rule = { $own ->
    [1] { $who }: { $question }
   *[other] { $source }, bei { $who }: { $question }
    }
ask-prey = Wen greift { $who } an?
ask-near = Wer ist für { $source } höchstens { $within } von { $who } entfernt?
ask-horror = Der Eintrag für { $horror } sagt nicht, wie schrecklich der Anblick ist. Wie viel Stress verursacht er?
option-yes = Ja
option-no = Nein
option-at-random = Jemanden zufällig
option-nobody = Niemanden
option-everyone = Alle
option-nobody-else = Sonst niemand
option-harmless = Gar keinen
about-option-yes = Die Regel wirkt.
about-option-no = Die Regel wirkt diesmal nicht.
about-option-at-random = Einer seiner Gegner im Kampf wird ausgelost, und seine Angriffstabelle wird gewürfelt.
about-option-nobody = Es greift jetzt nicht an. Später in diesem Zug kann es das noch.
about-option-everyone = Die Wirkung erreicht alle Genannten.
about-option-harmless = Niemand legt dafür einen Stresstest ab.

## When a rule applies

words-passive = Es gilt
words-on-use = Als Fähigkeit, für { $cost ->
    [0] keine Aktion
    [one] 1 Aktion
   *[other] { $cost } Aktionen
    }
words-on-fight-start = Beim Eintritt in einen Kampf
words-on-turn-start = Zu Beginn des eigenen Zugs
words-on-turn-end = Am Ende des eigenen Zugs
words-on-time = Jeweils nach { $value }
words-on-hit = Wenn ein eigener Angriff verwundet
words-on-wounded = Bei einer Verwundung
words-on-down = Beim Zusammenbruch durch Wunden
words-on-rolled = Nach einem Wurf
words-on-ended = Wenn die Zeit abläuft
words-on-each-target = Für jedes Ziel
words-once-round = , einmal pro Runde
words-once-fight = , einmal pro Kampf
words-once-day = , einmal am Tag
words-once-evening = , einmal pro Spielabend
words-when = , wenn { $value }
words-when-joiner = {" "}und{" "}
words-unless = , außer wenn { $value }
words-unless-joiner = {" "}oder{" "}
words-ask = , wenn die Spielleitung „{ $value }“ bejaht
words-self = man selbst { $value } ist
words-other = das Gegenüber { $value } ist
words-self-tagged = man selbst als { $value } zählt
words-other-tagged = das Gegenüber als { $value } zählt
words-source = der Schaden { $value } ist
words-roll = es um { $value } geht
words-scene = die Szene { $value } ist
words-tag = „{ $value }“

## What a rule can test

fact-player = ein Spielercharakter
fact-npc = ein Nichtspielercharakter
fact-ally = ein Verbündeter
fact-enemy = ein Gegner
fact-act = jede Aktion
fact-attack = Angriff
fact-melee-attack = Nahkampfangriff
fact-ranged-attack = Fernkampfangriff
fact-wrestle = Ringen
fact-defend = Verteidigung
fact-aim = Zielen
fact-move = Bewegung
fact-ready = Bereitmachen oder Nachladen
fact-cast = Zaubern
fact-other = jede sonstige Aktion
fact-success = einen Erfolg
fact-failure = einen Fehlschlag
fact-dodge = Ausweichen
fact-parry = Parieren
fact-block = Blocken
fact-saving-throw = einen Rettungswurf
fact-death-save = einen Todeswurf
fact-stress-test = einen Stresstest
fact-initiative = Initiative
fact-physical = eine körperliche Probe
fact-will = Wille
fact-ht = KO
fact-fright-check = eine Schreckprobe
value-successes = Zahl der Erfolge
value-wounds = Zahl der Wunden
value-level = Stufe
value-power = Zauberstärke
value-magicLevel = Magieniveau
distance-engaged = eine Armlänge
distance-short = kurze Reichweite
distance-medium = mittlere Reichweite
distance-long = lange Reichweite
distance-extreme = extreme Reichweite
words-metres = { $value } m

## What a passive rule does

words-dice = Würfel { $value }
words-minimum-roll = Mindestwurf { $value }
words-piercing = Durchschlag { $value }
words-critical = Schwelle für kritische Treffer { $value }
words-incoming = für Angriffe auf den Träger { $value }
words-pushes = erlaubte Wiederholungen { $value }
words-cost = Kosten in Aktionen { $value }
words-per-level = pro Stufe { $value }
words-takes = man erleidet { $value } % der Wunden
words-scores = man erzielt { $value } % der Treffer
words-deals = man verursacht { $value } % der Wunden
words-reroll-ones = Einsen werden einmal neu geworfen
words-attribute = der Wurf beruht auf { $value }, wenn das höher ist
words-forbids = nicht möglich: { $value }
words-immune = immun gegen { $value }

## What an effect does

words-to-self = für den Träger
words-to-other = für das Gegenüber
words-to-near = für alle in der Nähe
words-to-within = für alle im Umkreis: { $value }
words-only = nur wer { $value } ist
words-except = nicht wer { $value } ist
words-hits = Treffer: { $value }
words-wounds-each = Wunden je Treffer: { $value }
words-wounds = Wunden: { $value }
words-heals = heilt { $value }
words-boosts = Boosts: { $value }
words-stress = Stress { $value }
words-fatigue = Erschöpfung: { $value }
words-trait-points = eine bleibende Eigenart im Wert von { $value }
words-seconds = { $value } Sekunden
words-lasts = {" "}für { $value }
words-cures = beendet { $value }
words-quirk = die Eigenart { $value }
words-summon = ruft { $value } herbei
words-give = gibt { $value }
words-table = ein Wurf auf { $value }
words-attack = ein Angriff ({ $value })
words-pool = { $value } Würfel
words-if-it-wounds = bei einer Wunde: { $value }
words-check = eine Probe auf { $value }
words-difficulty = Schwierigkeit { $value }
words-needed = nötige Erfolge: { $value }
words-passed = bei Erfolg: { $value }
words-failed = bei Fehlschlag: { $value }
words-stress-test = ein Stresstest ({ $value })
words-dread = Grauen
words-panic = ein Panikwurf
words-injury = eine kritische Verletzung
words-kills = der Tod
words-fright = eine Schreckprobe mit { $value }

## Whole entries

words-is = Es zählt als { $value }.
words-for-the-table = Das spielt die Runde selbst aus; der Server wendet nichts an.
words-when-used = Bei Benutzung: { $value }.
words-when-it-wounds = Wenn es verwundet: { $value }.
words-while-it-lasts = Solange er anhält, gilt für seine Ziele dies. { $value }
words-until-therapy = Es bleibt, bis eine Therapie es heilt.
words-hidden = Nur die Spielleitung weiß davon.
words-helpless = Man kann weder handeln noch etwas bemerken.
words-ends-after = Es endet durch Heilung oder von selbst. Dauer: { $value }.
words-ends-when-cured = Es bleibt, bis es geheilt wird, seine Ursache abläuft oder die Spielleitung es beendet.
words-lethal = Es ist tödlich, bis es behandelt wird. Zeit zwischen zwei Todeswürfen: { $value }.
words-heals-when-treated = Es endet nach einer gelungenen Heilprobe.
words-fatal = Sie tötet sofort.
words-infects = Es droht sofort eine Krankheit mit { $value } Würfeln.
words-permanent = Es heilt nie.
words-heals-in = Tage bis zur Heilung: { $value }.
words-turns = Es hat { $value } Züge pro Runde.
words-attack-table = Es greift nach der Tabelle „{ $value }“ an.
words-injury-table = Seine kritischen Verletzungen stehen in der Tabelle „{ $value }“.
words-no-injuries = Es erleidet keine kritischen Verletzungen.
