# The lines of the log that the session service writes itself.

history-nearly-full = Dieser Tisch ist fast voll und verwirft bald seinen ältesten Verlauf. Charaktere und Notizen bleiben. Lade die Kampagne herunter, um alles zu behalten.
link-recovered = Wer diesen Tisch bereitstellt, hat einen neuen Link für { $name } erstellt. Der alte gilt nicht mehr.
link-renewed = { $by } erstellt einen neuen Link für { $name }. Der alte gilt nicht mehr.
table-renamed = { $by } benennt den Tisch in „{ $name }“ um.
token-made = { $by } lässt das Programm „{ $name }“ { $may ->
    [watch] am Tisch zuschauen.
    [read] alles sehen, was diese Plätze sehen: { $seats }.
   *[act] für diese Plätze sehen und handeln: { $seats }.
    }
token-revoked = { $by } entzieht dem Programm „{ $name }“ den Zugang zum Tisch.
webhook-ended = An „{ $name }“ wird nichts mehr gesendet: { $why ->
    [gone] Die Adresse gibt es nicht mehr.
    [forbidden] Dieser Server darf die Adresse nicht mehr aufrufen.
   *[silent] Dort wurde einen Tag lang keine Nachricht angenommen.
    }
webhook-made = { $by } lässt alles Öffentliche an diesem Tisch an { $host } senden. Geflüstertes und geheime Würfe bleiben hier.
webhook-removed = { $by } beendet das Senden der Ereignisse dieses Tisches an { $host }.
