// Tables in the middle of play. Each gives the GM as a program, and the seat of the player Ann.

async function oneShot(server, game, hero, settings) {
  const gm = await server.table(game, settings);
  await gm.call('gm.open-one-shot');
  const ann = await gm.call('seat.create', { name: 'Ann' });
  await gm.call('character.update', { character: hero, owner: 'Ann' });
  return { gm, ann };
}

/** It is the hero's turn, and they have a roll that can still be changed. */
const fight = (game, hero, foe, trait, settings) => async (server) => {
  const { gm, ann } = await oneShot(server, game, hero, settings);
  await gm.call('character.update', { character: foe, hidden: false });
  await gm.call('combat.start', { characters: [hero, foe] });
  await gm.call('combat.wound', { character: hero, wounds: 1 });

  const order = () => gm.get('initiative', 'gm');
  while (order().combatants.find(({ active }) => active).name !== hero)
    await gm.call('combat.next-turn', { turn: order().turn });
  await gm.call('roll.check', { character: hero, trait });
  return { gm, ann };
};

export const STAGES = {
  'phase-six': fight('phase-six', 'Vera Lind', 'Drowned One 1', 'investigation', {
    phaseSix: { magic: true, pantheon: true },
  }),
  'year-zero': fight('year-zero', 'Ray Kessler', 'Cultist 1', 'stealth'),
  fright: (server) => oneShot(server, 'fright', 'Ilse Strand'),
  /** Ann's character flees, and has laid a maneuver face down. */
  async chase(server) {
    const { gm, ann } = await oneShot(server, 'year-zero', 'Ray Kessler');
    await gm.call('character.update', { character: 'Cultist 1', hidden: false });
    await gm.call('chase.start', { prey: ['Ray Kessler'], pursuers: ['Cultist 1'], range: 'medium' });
    await gm.call('chase.choose', { character: 'Ray Kessler', maneuver: 'flee' });
    return { gm, ann };
  },
  async journey(server) {
    const { gm, ann } = await oneShot(server, 'year-zero', 'Ray Kessler');
    await gm.call('journey.set-map', { width: 4, height: 4 });
    await gm.call('journey.start', { characters: ['Ray Kessler'], at: { x: 1, y: 1 } });
    return { gm, ann };
  },
};
