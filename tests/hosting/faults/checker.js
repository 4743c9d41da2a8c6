// Reads what one table's clients wrote down, and lists every broken promise.

export function check({ acknowledged, paid, money, commits, seats }) {
  const broken = [];
  const cursors = new Map();
  for (const { name, stream, log, heard, snapshots } of seats) {
    const versions = new Map();
    stream.forEach(({ version, cursor, marks }, index) => {
      if (index > 0 && version <= stream[index - 1].version) broken.push(`order: ${name} got ${version} late or twice`);
      if ((cursors.get(version) ?? cursor) !== cursor) broken.push(`order: ${name} got another commit ${version}`);
      cursors.set(version, cursor);
      for (const mark of marks) versions.set(mark, [...(versions.get(mark) ?? []), version]);
    });
    if (snapshots > 0 || JSON.stringify(stream) !== JSON.stringify(log))
      broken.push(`order: ${name} saw other than the log has`);

    const allowed = new Set();
    for (const { mark, version } of acknowledged.filter(({ audience }) => audience.includes(name))) {
      const seen = versions.get(mark) ?? [];
      if (!seen.includes(version)) broken.push(`lost: ${mark} for ${name}`);
      if (seen.length > 1) broken.push(`double: ${mark} for ${name}`);
      allowed.add(mark);
    }
    for (const mark of heard) if (!allowed.has(mark)) broken.push(`leak: ${mark} to ${name}`);
  }
  if (money !== paid) broken.push(`${money < paid ? 'lost' : 'double'}: ${paid} payments made ${money}`);
  const sent = acknowledged.length + paid;
  if (commits !== sent) broken.push(`${commits < sent ? 'lost' : 'double'}: ${sent} commands made ${commits} commits`);
  return broken;
}
