# The refusals of programs' tokens and of webhooks.

BAD_WEBHOOK_ADDRESS = Give the webhook’s whole address, which begins with https:// and has no user name in it.
    .discord = That is no webhook of Discord’s. Copy its address in the channel’s settings, under Integrations.
WEBHOOK_NOT_ALLOWED = This server may not call { $host }. Its operator can allow that with --webhook-hosts.
    .none = This server sends no webhooks.
LIMITED_TOKEN =
    .manages = A program’s token cannot manage seats, tokens, webhooks or the table itself.
    .needs-a-seat = This token acts for several seats. Name one with “as” beside the data.
    .reads = This token only reads.
NOT_THIS_SEAT = This token does not act for a seat called “{ $name }”.
UNKNOWN_TOKEN = No program has a token of that id or name.
UNKNOWN_WEBHOOK = There is no one webhook of that id or name.
WEBHOOK_EXISTS = This table already sends to that address.
phrase-the-address = the address
