// What is needed now and then.

import { formButton } from '../forms/form.js';
import { attempt } from '../lib/attempt.js';
import { openDialog } from '../lib/dialog.js';
import { button, h } from '../lib/dom.js';
import { live } from '../lib/view.js';
import { t } from '../lib/words.js';
import { openPalette } from './palette.js';
import { openRecap } from './recap.js';
import { openSeats, showLink } from './seats.js';

/** @import { Desk } from '../lib/desk.js' */

/** @param {Desk} desk @param {string} token The seat's own. */
export function openMenu(desk, token) {
  const { table } = desk;
  const entry = (/** @type {string} */ label, /** @type {() => Promise<unknown>} */ work) =>
    button(label, (event) => attempt(event.currentTarget, work));
  const menu = openDialog(desk, table.get('table')?.name ?? '', () =>
    live(() => {
      const packs = table.all('pack').map(({ name }) => name);
      return h(
        'div',
        { class: 'choices' },
        entry(t('Seats'), async () => openSeats(desk)),
        Boolean(desk.guide?.verbs.length) && entry(t('All actions'), () => openPalette(desk)),
        entry(t('The evening: chart, recap and log'), () => openRecap(desk)),
        formButton(desk, 'gm.configure', { values: table.get('settings'), without: ['game'] }),
        formButton(desk, 'gm.load-pack', { lead: ['file'], without: ['text'] }),
        packs.length > 0 && formButton(desk, 'gm.remove-pack'),
        entry(t('Take this seat to another device'), () => showLink(desk, table.seat.name, token)),
        h('a', { class: 'button', href: '#' }, t('Your tables')),
      );
    }),
  );
  // It gives way to whatever it has opened.
  const opened = new MutationObserver(() => menu.close());
  opened.observe(document.body, { childList: true });
  menu.addEventListener('close', () => opened.disconnect());
}
