# The refusals of programs' tokens and of webhooks.

BAD_WEBHOOK_ADDRESS = Gib die ganze Adresse des Webhooks an. Sie beginnt mit https:// und enthält keinen Benutzernamen.
    .discord = Das ist kein Webhook von Discord. Kopiere seine Adresse in den Kanaleinstellungen unter „Integrationen“.
WEBHOOK_NOT_ALLOWED = Dieser Server darf { $host } nicht aufrufen. Wer ihn betreibt, kann es mit --webhook-hosts erlauben.
    .none = Dieser Server sendet keine Webhooks.
LIMITED_TOKEN =
    .manages = Der Zugang eines Programms kann weder Plätze, Zugänge und Webhooks noch den Tisch selbst verwalten.
    .needs-a-seat = Dieser Zugang handelt für mehrere Plätze. Nenne einen mit „as“ neben den Daten.
    .reads = Dieser Zugang darf nur lesen.
NOT_THIS_SEAT = Dieser Zugang handelt für keinen Platz namens „{ $name }“.
UNKNOWN_TOKEN = Kein Programm hat einen Zugang mit dieser Kennung oder diesem Namen.
UNKNOWN_WEBHOOK = Es gibt nicht genau einen Webhook mit dieser Kennung oder diesem Namen.
WEBHOOK_EXISTS = Dieser Tisch sendet schon an diese Adresse.
phrase-the-address = die Adresse
