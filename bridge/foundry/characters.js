// Tying tokens to characters.

import { select } from '../web/forms/inputs.js';
import { entryOptions, loadEntries, named } from '../web/forms/known.js';
import { choice, openDialog } from '../web/lib/dialog.js';
import { h } from '../web/lib/dom.js';
import { nameOf, t } from '../web/lib/words.js';
import { openCreation } from '../web/views/creation.js';
import { seats } from './host/world.js';

/** @import { Figure } from './host/tokens.js' */
/** @import { LinkedDesk } from './link.js' */

/** @param {LinkedDesk} desk @param {Figure} figure */
const ownerOf = ({ table }, { player = '' }) => table.get('seat', seats()[player] ?? '')?.id;

/** A token that had a character gives that one up. @param {LinkedDesk} desk @param {Figure} figure @param {string} character */
async function tie(desk, figure, character) {
  const old = desk.characterOf(figure.uuid);
  if (old) await desk.table.call('character.update', { character: old.id, vttId: '' });
  const isFoe = desk.table.get('character', character)?.npc;
  await desk.table.call('character.update', {
    character,
    vttId: figure.uuid,
    owner: isFoe ? undefined : ownerOf(desk, figure),
  });
}

/** @param {LinkedDesk} desk @param {Figure[]} figures @param {string} entry */
async function makeFoes(desk, figures, entry) {
  for (const figure of figures) {
    const { changed } = await desk.table.call('character.add-foes', {
      entry,
      name: figure.name,
      hidden: figure.hidden,
    });
    await tie(
      desk,
      figure,
      Object.keys(changed)
        .find((id) => id.startsWith('character/'))
        ?.split('/')[1] ?? '',
    );
  }
}

/** @param {LinkedDesk} desk @param {Figure[]} tokens */
export async function openLinking(desk, tokens) {
  // The tokens of a linked actor are one character.
  const figures = [...new Map(tokens.map((figure) => [figure.uuid, figure])).values()];
  const [figure] = figures;
  if (!desk.isGm) throw new Error(t('Only the GM can do that.'));
  if (!figure) throw new Error(t('Select a token first.'));
  /** @param {string} label @param {{ key: string, label: string }[]} options @param {string} action @param {(key: string) => Promise<unknown>} work */
  const pick = (label, options, action, work) => {
    const { node, read } = select(label, options, options[0]?.key);
    return (
      options.length > 0 &&
      h(
        'div',
        { class: 'fields' },
        node,
        choice(desk, action, () => work(read())),
      )
    );
  };
  const foes = entryOptions(await loadEntries(desk), /FOE/);
  const free = named(desk.castAndConveyances.filter(({ vttId }) => !vttId));
  const taken = figures.flatMap(({ uuid }) => desk.characterOf(uuid)?.name ?? []).join(', ');
  const create = () => openCreation(desk, { name: figure.name, owner: ownerOf(desk, figure), vttId: figure.uuid });
  openDialog(desk, t('Link {names}', { names: figures.map(({ name }) => name).join(', ') }), () =>
    h(
      'div',
      { class: 'fields' },
      taken && h('p', { class: 'warning' }, t('{names} will lose the link to their token.', { names: taken })),
      figures.length === 1 && pick(t('A character at the table'), free, t('Link them'), (id) => tie(desk, figure, id)),
      pick(t('A foe from a pack'), foes, t('Make a foe of each token'), (entry) => makeFoes(desk, figures, entry)),
      figures.length === 1 && !desk.characterOf(figure.uuid) && choice(desk, nameOf('character.create'), create),
      figures.length > 1 && h('p', { class: 'faint' }, t('Select a single token to link it to a character.')),
    ),
  );
}
