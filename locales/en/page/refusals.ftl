### Refusals by reason: `NOT_YOUR_TURN` is `refusal-not-your-turn`. The variables are the refusal’s metadata.
### `.short` is used where the metadata lacks a variable of the first wording.
### A reason with no message keeps the server’s sentence. That is English, so English needs none.
