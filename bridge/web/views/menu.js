// The table's menu: seats, the recap, settings and packs.

import { formButton } from '../forms/form.js';
import { languageControls } from '../forms/language.js';
import { actionButton } from '../lib/attempt.js';
import { openDialog } from '../lib/dialog.js';
import { h } from '../lib/dom.js';
import { fillSlot } from '../lib/game.js';
import { live } from '../lib/view.js';
import { languageOf, t } from '../lib/i18n.js';
import { openCampaign } from './campaign.js';
import { LOAD_PACK } from './files.js';
import { openPalette } from './palette.js';
import { openPrograms } from './programs.js';
import { openRecap } from './recap/index.js';
import { showLink } from './links.js';
import { openSeats } from './seats.js';
import { soundButton } from './turn-notice.js';

/** @import { Settings } from '../../client/api.js' */
/** @import { FormPlan } from '../forms/form.js' */
/** @import { TableStore } from '../lib/table-store.js' */

/** @param {Settings} [settings] @returns {FormPlan} */
const settingsPlan = (settings) => ({
  values: settings,
  controls: ({ schema }) => languageControls(schema, languageOf(settings)),
  primary: 'all',
  omit: ['game'],
});

/** @param {TableStore} store @param {string} token The seat's own. */
export function openMenu(store, token) {
  const { table } = store;
  const menu = openDialog(store, table.get('table')?.name ?? '', () =>
    live(() => {
      const packs = table.all('pack').map(({ name }) => name);
      return h(
        'div',
        { class: 'choices' },
        actionButton(t('common-seats'), async () => openSeats(store)),
        Boolean(store.guide?.verbs.length) && actionButton(t('table-all-actions'), () => openPalette(store)),
        actionButton(t('table-menu-recap'), () => openRecap(store)),
        formButton(store, 'gm.configure', settingsPlan(table.get('settings'))),
        formButton(store, 'gm.load-pack', LOAD_PACK),
        fillSlot('menuButtons', store),
        packs.length > 0 && formButton(store, 'gm.remove-pack'),
        store.isGm && actionButton(t('campaign-title'), () => openCampaign(store, token)),
        store.isGm && actionButton(t('programs-title'), async () => openPrograms(store)),
        soundButton(store),
        actionButton(t('table-move-seat'), () => showLink(store, table.seat.name, token)),
        h('a', { class: 'button', href: '#' }, t('common-your-tables')),
      );
    }),
  );

  // The menu closes as soon as one of its entries opens another dialog.
  const opened = new MutationObserver(() => menu.matches(':has(~ dialog)') && menu.close());
  opened.observe(document.body, { childList: true });
  menu.addEventListener('close', () => opened.disconnect());
}
