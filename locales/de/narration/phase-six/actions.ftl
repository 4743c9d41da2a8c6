### What a character can do, and what it costs.

can-actions-left =
    { $left ->
        [0] Keine Aktion übrig
        [one] 1 Aktion übrig
       *[other] { $left } Aktionen übrig
    }
can-cost =
    { $cost ->
        [0] frei
        [one] 1 Aktion
       *[other] { $cost } Aktionen
    }

can-brace = Waffe auflegen
can-buy-action = Aktion mit einem Bonuswürfel kaufen
can-calm = Beruhigen
can-cast-named = { $name } wirken
can-cover = Deckung setzen
can-grace = { $least } Gunst
can-grace-between = { $least } bis { $most } Gunst, wie die Spielleitung sagt
can-hunker = In Deckung ducken
can-lower-shield = Schild senken
can-raise-shield = Schild heben
can-react = Als Reaktion angreifen
can-rite = Ritus begehen
can-run = Rennen
can-unbrace = Waffe aufnehmen
can-walk = Gehen
