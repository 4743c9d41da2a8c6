# Words that the sentences of all services take as values.

# How the name of a field, a choice or a verb is set off in a sentence.
label = “{ $label }”
phrase-did-you-mean = Did you mean "{ $name }"?
phrase-the-frame = The request
phrase-the-link = the link
phrase-the-message = The message

## What is wrong with a frame

phrase-frame-auth-too-large = the auth object holds more than a token and a cursor
phrase-frame-has-bad-id = its requestId is no string
phrase-frame-has-no-type = its type is missing, or is no string
phrase-frame-is-a-list = it is a list
phrase-frame-is-binary = it was sent as binary, not as text
phrase-frame-is-no-utf-8 = it is not UTF-8

## What a field must be

phrase-json-base64 = base64
phrase-json-boolean = true or false
phrase-json-count = a whole number from 0
phrase-json-integer = a whole number of at most nine digits
phrase-json-list = a list
phrase-json-nothing = left out
phrase-json-number = a number
phrase-json-object = an object
phrase-json-one-of = one of { $names }
phrase-json-string = a text

## Characters in a file that only look right

phrase-curly-quotes = The line has curly quotes; use straight ones around values.
phrase-markdown-fence = Take the Markdown fence out.
phrase-no-break-space = The line has a no-break space; use a plain one.
