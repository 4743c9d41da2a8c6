// Linking tokens to characters.

import { select } from '../web/forms/inputs.js';
import { entryOptions, loadEntries, namedOptions } from '../web/forms/options.js';
import { dialogButton, openDialog } from '../web/lib/dialog.js';
import { h } from '../web/lib/dom.js';
import { nameOf, t } from '../web/lib/i18n.js';
import { newCharacterId, openCreation } from '../web/views/creation.js';
import { seats } from './host/world.js';

/** @import { TokenInfo } from './host/tokens.js' */
/** @import { FoundryStore } from './connection.js' */

/** @param {FoundryStore} store @param {TokenInfo} tokenInfo */
const ownerOf = ({ table }, { player = '' }) => table.get('seat', seats()[player] ?? '')?.id;

/** Links a token to a character, after unlinking it from any other. @param {FoundryStore} store @param {TokenInfo} tokenInfo @param {string} character */
async function linkToken(store, tokenInfo, character) {
  const old = store.characterOf(tokenInfo.uuid);
  if (old) await store.table.call('character.update', { character: old.id, vttId: '' });
  const isFoe = store.table.get('character', character)?.npc;
  await store.table.call('character.update', {
    character,
    vttId: tokenInfo.uuid,
    owner: isFoe ? undefined : ownerOf(store, tokenInfo),
  });
}

/** @param {FoundryStore} store @param {TokenInfo[]} tokenInfos @param {string} entry */
async function makeFoes(store, tokenInfos, entry) {
  for (const tokenInfo of tokenInfos) {
    const { name, hidden } = tokenInfo;
    const commit = await store.table.call('character.add-foes', { entry, name, hidden });
    await linkToken(store, tokenInfo, newCharacterId(commit));
  }
}

/** @param {FoundryStore} store @param {TokenInfo[]} tokens */
export async function openLinking(store, tokens) {
  // The tokens of a linked actor are one character.
  const tokenInfos = [...new Map(tokens.map((tokenInfo) => [tokenInfo.uuid, tokenInfo])).values()];
  const [tokenInfo] = tokenInfos;
  if (!store.isGm) throw new Error(t('foundry-gm-only'));
  if (!tokenInfo) throw new Error(t('foundry-select-a-token-first'));
  /** @param {string} label @param {{ key: string, label: string }[]} options @param {string} action @param {(key: string) => Promise<unknown>} work */
  const pick = (label, options, action, work) => {
    const { node, read } = select(label, options, options[0]?.key);
    return (
      options.length > 0 &&
      h(
        'div',
        { class: 'fields' },
        node,
        dialogButton(store, action, () => work(read())),
      )
    );
  };
  const foes = entryOptions(await loadEntries(store), /FOE/);
  const free = namedOptions(store.charactersAndVehicles.filter(({ vttId }) => !vttId));
  const taken = tokenInfos.flatMap(({ uuid }) => store.characterOf(uuid)?.name ?? []).join(', ');
  const create = () =>
    openCreation(store, { name: tokenInfo.name, owner: ownerOf(store, tokenInfo), vttId: tokenInfo.uuid });
  openDialog(store, t('foundry-link-title', { names: tokenInfos.map(({ name }) => name).join(', ') }), () =>
    h(
      'div',
      { class: 'fields' },
      taken && h('p', { class: 'warning' }, t('foundry-relink-warning', { names: taken })),
      tokenInfos.length === 1 &&
        pick(t('foundry-a-character-at-the-table'), free, t('foundry-link-them'), (id) =>
          linkToken(store, tokenInfo, id),
        ),
      pick(t('foundry-a-foe-from-a-pack'), foes, t('foundry-make-foes'), (entry) => makeFoes(store, tokenInfos, entry)),
      tokenInfos.length === 1 &&
        !store.characterOf(tokenInfo.uuid) &&
        dialogButton(store, nameOf('character.create'), create),
      tokenInfos.length > 1 && h('p', { class: 'faint' }, t('foundry-select-one-to-link')),
    ),
  );
}
