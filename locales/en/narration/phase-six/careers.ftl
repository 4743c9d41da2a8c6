## Templates, reputation, and where values come from

template-taken = { $who } takes { $name } for { $cost }. { $points ->
    [reputation] Reputation
   *[other] Career points
    } left: { $left }.
template-dropped = { $who } gives { $name } back. { $points ->
    [reputation] Reputation
   *[other] Career points
    } left: { $left }.
career-finished = { $who } is finished, with { $reputation } reputation.
reputation-awarded = { $who } gains { $reputation } reputation, and has { $left } to spend.

rule-wrong-era = the era
rule-extension-off = an extension that is off
rule-template-taken = one of each template
rule-template-needed = a template that another one needs
rule-wrong-category = what reputation can buy
rule-no-points = having too few points
rule-finished = a finished character

share-start = Start
share-encumbrance = Encumbrance
share-entered = Entered by hand
share-limit = Limit

reason-sights = sights
change-career-points = career points
change-damage-potential = damage potential
change-accuracy = accuracy
change-piercing = piercing
change-wounds = wounds a hit
change-range = range
change-capacity = capacity
change-critical = critical threshold
change-recoil-compensation = recoil compensation
change-reload-actions = actions to reload
change-ready-actions = actions to ready
change-concealment = concealment
change-power = power
change-arcana = arcana
change-actions = actions
change-targets = targets
reputation-withheld = { $who } is still being built, and gets no reputation yet.
