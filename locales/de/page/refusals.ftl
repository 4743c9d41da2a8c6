### The refusals that come with no table's language: the client's own, and those of someone who has no seat.
### `BAD_TOKEN` is `refusal-bad-token`, and the variables are the refusal’s metadata. The server words all others.

refusal-bad-address = { $address } lässt sich hier nicht verwenden. Eine Adresse beginnt mit http:// oder https://.
refusal-bad-admin-key = Auf diesem Server braucht ein neuer Tisch den Admin-Schlüssel oder einen Mandantenschlüssel.
refusal-bad-token = Dieser Zugang gilt nicht oder nicht mehr. Bitte die Spielleitung um einen neuen.
refusal-closed = Die Verbindung zum Tisch wurde getrennt.
refusal-no-answer = Der Server hat nicht geantwortet. Die Anfrage kann trotzdem angekommen sein.
refusal-origin-not-allowed = Seiten von { $origin } dürfen diesen Server nicht nutzen. Wer ihn betreibt, kann es erlauben, mit --allow-origin { $origin }
refusal-too-many-calls = Es warten zu viele Anfragen.
refusal-too-many-connections = Von deiner Adresse aus bestehen zu viele Verbindungen.
refusal-unreachable = Unter { $address } antwortet kein Server.
