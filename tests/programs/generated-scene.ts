// Plays a scene through a client that was generated from the OpenAPI document. Compiling it checks that client's types.

import { Api } from './client.js';

export async function play(baseUrl: string): Promise<string[]> {
  const as = (token = '') =>
    new Api({ baseUrl, baseApiParams: { format: 'json', headers: token ? { authorization: `Bearer ${token}` } : {} } })
      .api;
  const made = await as().tableCreate({
    data: { name: 'Lindfield', game: 'GAME_PHASE_SIX', settings: { physicalDice: true } },
  });
  const gm = as(made.data.data?.token);
  const ann = as((await gm.seatCreate({ data: { name: 'Ann' } })).data.data?.token);

  const results = [
    await gm.characterCreate({ data: { name: 'Jamie', owner: 'Ann', values: { courage: 2 } } }),
    await ann.rollCheck({ data: { character: 'Jamie', trait: 'courage' }, faces: [5, 2] }),
    await gm.combatStart({ faces: [3] }),
    await ann.textRun({ data: { line: 'end turn' } }),
    await gm.combatEnd({}),
  ];
  const refusal = await ann.combatEnd({}).catch((response) => response.error.error.reason);
  return [...results.map(({ data }) => data.data?.events?.[0].kind ?? ''), refusal];
}
