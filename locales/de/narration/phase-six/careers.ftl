## Schablonen, Reputation und die Herkunft der Werte

template-taken = { $who } nimmt { $name } für { $cost }. Übrige { $points ->
    [reputation] Reputation
   *[other] Werdegangspunkte
    }: { $left }.
template-dropped = { $who } gibt { $name } zurück. Übrige { $points ->
    [reputation] Reputation
   *[other] Werdegangspunkte
    }: { $left }.
career-finished = { $who } ist fertig, mit { $reputation } Reputation.
reputation-awarded = { $who } erhält { $reputation } Reputation und kann { $left } ausgeben.

rule-wrong-era = die Epoche
rule-extension-off = eine abgeschaltete Erweiterung
rule-template-taken = jede Schablone nur einmal
rule-template-needed = eine vorausgesetzte Schablone
rule-wrong-category = was es für Reputation gibt
rule-no-points = zu wenige Punkte
rule-finished = ein fertiger Charakter

share-start = Startwert
share-encumbrance = Belastung
share-entered = Von Hand eingetragen
share-limit = Grenze

reason-sights = Visier
change-career-points = Werdegangspunkte
change-damage-potential = Schadenspotential
change-accuracy = Genauigkeit
change-piercing = Durchschlag
change-wounds = Wunden je Treffer
change-range = Reichweite
change-capacity = Kapazität
change-critical = kritische Schwelle
change-recoil-compensation = Rückstosskompensation
change-reload-actions = Nachladeaktionen
change-ready-actions = Aktionen zum Bereitmachen
change-concealment = Verborgenheit
change-power = Stärke
change-arcana = Arkana
change-actions = Aktionen
change-targets = Ziele
reputation-withheld = { $who } ist noch nicht fertig und erhält noch keine Reputation.
