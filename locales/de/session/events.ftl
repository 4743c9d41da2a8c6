# The lines of the log that the session service writes itself.

history-nearly-full = Dieser Tisch ist fast voll und verwirft bald seinen ältesten Verlauf. Charaktere und Notizen bleiben. Lade die Kampagne herunter, um alles zu behalten.
link-recovered = Wer diesen Tisch bereitstellt, hat einen neuen Link für { $name } erstellt. Der alte gilt nicht mehr.
link-renewed = { $by } erstellt einen neuen Link für { $name }. Der alte gilt nicht mehr.
table-renamed = { $by } benennt den Tisch in „{ $name }“ um.
