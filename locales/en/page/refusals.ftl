### The refusals that come with no table's language: the client's own, and those of someone who has no seat.
### `BAD_TOKEN` is `refusal-bad-token`, and the variables are the refusal’s metadata. The server words all others.

refusal-bad-address = { $address } cannot be used here. An address starts with http:// or https://.
refusal-bad-admin-key = On this server, a new table needs the admin key or a tenant’s key.
refusal-bad-token = This link is wrong or was revoked. Ask the GM for a new one.
refusal-closed = The connection to the table was closed.
refusal-no-answer = The server did not answer. The request may still have arrived.
refusal-origin-not-allowed = Pages of { $origin } may not use this server. Its operator can allow them with --allow-origin { $origin }
refusal-too-many-calls = Too many requests are waiting.
refusal-too-many-connections = Your address has too many connections.
refusal-unreachable = No server answers at { $address }.
