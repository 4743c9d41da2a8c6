# Words that the sentences of all services take as values.

# How the name of a field, a choice or a verb is set off in a sentence.
label = „{ $label }“
phrase-did-you-mean = Meintest du „{ $name }“?
phrase-the-frame = Die Anfrage
phrase-the-link = der Link
phrase-the-message = Die Nachricht

## What is wrong with a frame

phrase-frame-auth-too-large = Das auth-Objekt enthält mehr als token und cursor
phrase-frame-has-bad-id = Ihre requestId ist kein Text
phrase-frame-has-no-type = Ihr Typ fehlt oder ist kein Text
phrase-frame-is-a-list = Sie ist eine Liste
phrase-frame-is-binary = Sie kam binär, nicht als Text
phrase-frame-is-no-utf-8 = Sie ist kein UTF-8

## What a field must be

phrase-json-base64 = Base64
phrase-json-boolean = true oder false
phrase-json-count = eine ganze Zahl ab 0
phrase-json-integer = eine ganze Zahl mit höchstens neun Stellen
phrase-json-list = eine Liste
phrase-json-nothing = leer
phrase-json-number = eine Zahl
phrase-json-object = ein Objekt
phrase-json-one-of = eines von { $names }
phrase-json-string = ein Text

## Characters in a file that only look right

phrase-curly-quotes = Die Zeile enthält typografische Anführungszeichen. Setz Werte in gerade.
phrase-markdown-fence = Entferne die Markdown-Zeile mit den drei Backticks.
phrase-no-break-space = Die Zeile enthält ein geschütztes Leerzeichen. Nimm ein gewöhnliches.
