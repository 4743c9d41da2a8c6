### Der Anfang einer Geschichte, und die Augenblicke, die den Bildschirm einnehmen.

moment-death = Tod
moment-dread = Grauen
moment-dying = Dem Tode nah
moment-fright = Schrecken
moment-injury = Kritische Verletzung
moment-panic = Panik
story-begin = Los geht’s
story-for-the-gm = Nur für deine Augen
story-read-aloud = Zum Vorlesen
