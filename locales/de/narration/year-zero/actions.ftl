### What a character can do, and what it costs.

# $slow is how many of the actions that are left may be slow.
can-actions-left =
    { $left ->
        [0] Keine Aktion übrig
        [one] 1 Aktion übrig: { $slow ->
            [0] eine schnelle
           *[other] langsam oder schnell
        }
       *[other] { $left } Aktionen übrig: { $slow ->
            [0] nur schnelle
           *[other] { $slow } davon darf langsam sein
        }
    }
can-chase = Manöver wählen
can-cost =
    { $cost ->
        [0] frei
        [1] schnelle Aktion
       *[2] langsame Aktion
    }

can-alight = Aussteigen oder absitzen
can-back-off = Zurückweichen
can-board = Einsteigen oder aufsitzen
can-break-door = Tür aufbrechen
can-break-free = Losreißen
can-calm = Jemanden beruhigen
can-climb = Steigen
can-close-in = Herangehen
can-cover = Deckung suchen
can-descend = Sinken
can-end-overwatch = Feuerbereitschaft beenden
can-exchange = Initiative tauschen
can-extinguish = Feuer löschen
can-hunker = Hinwerfen
can-leave-cover = Deckung verlassen
can-maneuver = Waffenloses Manöver
can-move = Bewegen
can-overwatch = Feuerbereitschaft
can-overwatch-direction = geradeaus
can-ram = Rammen
can-react = Aus der Feuerbereitschaft schießen
can-release = Loslassen
can-repair = Reparieren
can-sneak = Anschleichen
can-start-engine = Motor anlassen
can-take-the-wheel = Steuer übernehmen
can-task = Aufgabe wählen
