### Seats and invitations.

seats-at-the-table = Am Tisch
seats-copied = Kopiert
seats-copy = Kopieren
seats-invite-someone = Jemanden einladen
seats-link = Link
seats-link-title = Der Link für { $name }
seats-link-warning = Wer ihn öffnet, sitzt auf diesem Platz. Zeig ihn niemandem sonst.
seats-local-link-warning = Er funktioniert nur auf diesem Rechner. Für Handys beende den Server und starte ihn mit:
seats-make-a-link = Link erstellen
seats-new-link = Neuer Link
seats-new-link-warning = Der alte Link für { $name } gilt dann nicht mehr, und alle erfahren davon. Der Platz behält seine Charaktere, Geheimnisse und offenen Fragen.
seats-plays = Spielt
seats-qr-code = Der Link als QR-Code
seats-replace-own-link = Meinen Link ersetzen
seats-replace-own-link-warning = Dein alter Link gilt dann nicht mehr, auch auf deinen anderen Geräten. Dieser Browser bleibt am Tisch.
seats-revoke = Entziehen
seats-revoke-warning = { $name } verliert sofort den Platz. Die Charaktere bleiben.
seats-their-name = Name der Person
seats-their-own-character = Einen eigenen Charakter
seats-container-link-warning = Dieser Link funktioniert nur auf diesem Rechner, denn ein Server in einem Container kennt seine Adresse in deinem Netz nicht. Öffne die Seite über diese Adresse, oder starte den Server mit --public-url.
