// What a server tells the page about itself: its messages and its schema.

export async function messagesOf(server) {
  const script = await (await fetch(`${server.address}/web/lib/messages.js`)).text();
  return (await import(`data:text/javascript,${encodeURIComponent(script)}`)).MESSAGES;
}

export const verbsOf = ({ frames }) => Object.keys(frames).filter((type) => frames[type].command);
export const schemaOf = async (server) => (await fetch(`${server.address}/api/schema.json`)).json();

/** The names of the messages, enums and plain types that forms are made of. */
export function formTypesOf(schema) {
  const types = new Set(verbsOf(schema).map((verb) => schema.frames[verb].takes));
  for (const type of types) for (const field of schema.messages[type] ?? []) types.add(field.type);
  return [...types];
}
