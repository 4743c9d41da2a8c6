// Foundry's settings, users, socket and notices. Only this folder touches Foundry.

export const ID = 'dreadtable';
const EVENT = `module.${ID}`;

/** @typedef {{ id: string, name: string, isGm: boolean }} Person */
/** @typedef {{ token: string, claim?: string }} Credentials The claim is kept until the GM has admitted the user. */

export const isV14 = () => game.release.generation >= 14;
export const worldId = () => game.world.id;
export const language = () => game.i18n.lang;

/**
 * @param {() => void} register
 * @param {() => void} adapt It runs once the system and every module have set their classes, before the world is loaded.
 * @param {() => void} ready
 */
export function onStart(register, adapt, ready) {
  Hooks.once('init', register);
  Hooks.once('i18nInit', adapt);
  Hooks.once('ready', ready);
}

/** Every player can read the world's settings, so tokens are kept in the browser's. @param {() => void} onChange */
export function registerSettings(onChange) {
  const world = /** @type {const} */ ({ scope: 'world', config: false, type: String, default: '' });
  game.settings.register(ID, 'address', {
    ...world,
    config: true,
    name: 'DREADTABLE.Address',
    hint: 'DREADTABLE.AddressHint',
    onChange,
  });
  game.settings.register(ID, 'table', { ...world, onChange });
  game.settings.register(ID, 'written', world);
  game.settings.register(ID, 'seats', { scope: 'world', config: false, default: {} });
  game.settings.register(ID, 'keys', { scope: 'client', config: false, default: {} });
}

/** @param {'address' | 'table' | 'written'} name */
export const setting = (name) => game.settings.get(ID, name);

/** @param {'address' | 'table' | 'written'} name @param {string} value */
export const setSetting = (name, value) => game.settings.set(ID, name, value);

/** Seats' ids, by user. */
export const seats = () => game.settings.get(ID, 'seats');

/** @param {string} user @param {string} seat */
export const setSeat = (user, seat) => game.settings.set(ID, 'seats', { ...seats(), [user]: seat });

/** Credentials are stored by world, user and table, since one browser may serve several of each. @param {string} table */
const keyName = (table) => `${worldId()} ${game.user.id} ${table}`;

/** @returns {Credentials | undefined} */
export const credentials = () => game.settings.get(ID, 'keys')[keyName(setting('table'))];

/** @param {Credentials | undefined} key */
export function saveCredentials(key, table = setting('table')) {
  const others = Object.entries(game.settings.get(ID, 'keys')).filter(([name]) => name !== keyName(table));
  return game.settings.set(ID, 'keys', { ...Object.fromEntries(others), ...(key && { [keyName(table)]: key }) });
}

/** The server that the module was installed from. */
export const homeAddress = () => game.modules.get(ID)?.manifest?.replace(/\/foundry\/module\.json$/, '') ?? '';

/** @param {User.Implementation} user @returns {Person} */
const person = (user) => ({ id: user.id ?? '', name: user.name, isGm: user.isGM });

export const me = () => person(game.user);
export const gmsOnline = () => game.users.filter((user) => user.isGM && user.active).map((user) => user.id);

/** @param {object} message @param {string[]} [recipients] */
export const sendMessage = (message, recipients) => game.socket?.emit(EVENT, message, recipients ? { recipients } : {});

/** Foundry's server names the sender, so that cannot be forged. @param {(message: any, sender: Person) => void} listener */
export function onMessage(listener) {
  game.socket?.on(EVENT, (/** @type {unknown} */ message, /** @type {string} */ id) => {
    const sender = game.users.get(id);
    if (sender && message && typeof message === 'object') listener(message, person(sender));
  });
}

/** @param {'info' | 'warn' | 'error'} level @param {string} text */
export const notify = (level, text) => void ui.notifications?.[level](foundry.utils.escapeHTML(`Dreadtable: ${text}`));

/** @param {object} api */
export const publish = (api) => Object.assign(game.modules.get(ID) ?? {}, { api });

/** @param {object} commit @param {object} table */
export const callCommitHook = (commit, table) => Hooks.callAll('dreadtable.commit', commit, table);

/** Foundry would roll a `[[1d6]]` in a name and link an `@UUID[…]`. An invisible joiner keeps them text. @param {string} html */
export const withoutEnrichment = (html) => html.replace(/\[(?=\[)|@/g, '$&\u2060');
