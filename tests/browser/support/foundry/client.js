// A stand-in for Foundry's client, v13 or v14. It has only what is known of Foundry, and is strict about it.

import {
  Actor,
  Combat,
  Hooks,
  collection,
  emit,
  flagged,
  listeners,
  loaded,
  state,
  tokenDocument,
  userId,
  write,
} from './documents.js';
import { totalOf } from './rolls.js';
import { systems } from './systems.js';

await loaded;
const isV14 = state.generation >= 14;
const base = '/modules/dreadtable';
const manifest = await (await fetch(`${base}/module.json`)).json();
const add = (parent, tag, properties) => parent.appendChild(Object.assign(document.createElement(tag), properties));
const setHtml = (element, html) => element.replaceChildren(document.createRange().createContextualFragment(html));
const escapeHTML = (text) => text.replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);

document.body.style = 'margin: 0; background: #c9c4b4; font-family: sans-serif';
const notices = add(document.body, 'div', { id: 'notices' });
const hud = add(document.body, 'div', { id: 'hud' });
const sidebar = add(document.body, 'div', {
  style: 'position: fixed; inset: 0 0 0 auto; width: 300px; display: flex; flex-direction: column',
});
const chat = add(sidebar, 'ol', {
  id: 'chat',
  tabIndex: 0,
  style: 'flex: 1; overflow: auto; margin: 0; padding: 4px; list-style: none',
});
const input = add(sidebar, 'input', { ariaLabel: 'Chat' });
const desktop = add(document.body, 'div', { style: 'display: flex; gap: 8px' });

const registered = {
  [isV14 ? 'core.messageMode' : 'core.rollMode']: { scope: 'client', default: isV14 ? 'public' : 'publicroll' },
};
const users = () =>
  collection(state.db.users.map((user) => ({ isGM: false, ...user, active: state.online.includes(user.id) })));
const [controlled, targets] = [new Set(), new Set()];
const tokens = (ids) => [...ids].map((id) => ({ document: tokenDocument(id) }));
const messageDocument = (message) => ({
  ...flagged(message),
  setFlag: (scope, key, value) =>
    write('update', 'messages', message.id, { flags: { [scope]: { ...message.flags[scope], [key]: value } } }),
});
const addStyles = ({ head }) => {
  for (const href of ['/stand-in/host.css', ...manifest.styles.map(({ src }) => `${base}/${src}`)])
    add(head, 'link', { rel: 'stylesheet', href: location.origin + href });
};
const notify = (level) => (html) => setHtml(add(notices, 'p', { className: level }), html);

Object.assign(window, {
  Actor,
  Combat,
  Hooks,
  CONFIG: { statusEffects: isV14 ? {} : [], Actor: { documentClass: Actor }, Combat: { documentClass: Combat } },
  CONST: isV14 ? { ACTIVE_EFFECT_SHOW_ICON: { ALWAYS: 2 } } : {},
  ui: { notifications: { info: notify('info'), warn: notify('warn'), error: notify('error') } },
  canvas: {
    tokens: {
      get controlled() {
        return tokens(controlled);
      },
    },
  },
  fromUuid: async (uuid) =>
    state.db.tokens.map(({ id }) => tokenDocument(id).actor).find((actor) => actor.uuid === uuid) ?? null,
  Roll: {
    fromJSON(text) {
      const roll = JSON.parse(text);
      if (totalOf(roll) !== roll.total) throw new Error(`The terms do not add up: ${text}`);
      return roll;
    },
  },
  ChatMessage: {
    create(data) {
      data.rolls.forEach(window.Roll.fromJSON);
      return write('create', 'messages', null, {
        ...data,
        content: data.content.replace(/\[\[.*?\]\]/g, 'AN INLINE ROLL'),
      });
    },
  },
  foundry: {
    utils: { escapeHTML },
    applications: {
      api: {
        ApplicationV2: class {
          constructor(options) {
            this.options = options;
          }
          bringToFront() {}
          async render() {
            const { id, classes, window, position } = this.options;
            const frame = add(desktop, 'section', { id, className: classes.join(' '), ariaLabel: window.title });
            const style = `display: flex; flex-direction: column; width: ${position.width}px; height: ${position.height}px`;
            this._replaceHTML(await this._renderHTML(), add(frame, 'div', { className: 'window-content', style }));
            this.rendered = true;
          }
        },
      },
    },
  },
  game: {
    release: { generation: state.generation },
    world: { id: 'harrow' },
    i18n: { lang: navigator.language.slice(0, 2) },
    modules: new Map([[manifest.id, manifest]]),
    dice3d: { shown: [], showForRoll: (roll) => window.game.dice3d.shown.push(roll) },
    get users() {
      return users();
    },
    get user() {
      return { ...users().get(userId), targets: tokens(targets), character: null };
    },
    get messages() {
      return collection(state.db.messages.map(messageDocument));
    },
    get combats() {
      return collection(state.db.combats.map(({ id }) => Combat.get(id)));
    },
    settings: {
      register: (scope, key, setting) => (registered[`${scope}.${key}`] = setting),
      get(scope, key) {
        const name = `${scope}.${key}`;
        return (
          (registered[name].scope === 'client' ? JSON.parse(localStorage.getItem(name)) : state.db.settings[name]) ??
          registered[name].default
        );
      },
      async set(scope, key, value) {
        const name = `${scope}.${key}`;
        if (registered[name].scope === 'client') localStorage.setItem(name, JSON.stringify(value));
        else if (JSON.stringify(value) !== JSON.stringify(state.db.settings[name]))
          await write('set', 'settings', name, value);
      },
    },
    socket: {
      emit: (event, data, { recipients } = {}) => manifest.socket && emit({ emit: event, data, recipients }),
      on: (event, hear) => listeners.add((message) => message.emit === event && hear(message.data, message.user)),
    },
  },
  /** What a user does on the canvas. */
  standIn: {
    select: (...ids) => (controlled.clear(), ids.forEach((id) => controlled.add(id))),
    target: (id) => (targets.clear(), targets.add(id)),
    hide: (id, hidden) => write('update', 'tokens', id, { hidden }),
    async remove(id) {
      await write('delete', 'tokens', id);
      for (const combatant of state.db.combatants.filter(({ tokenId }) => tokenId === id))
        await write('delete', 'combatants', combatant.id);
    },
    /** The keys that have reached Foundry's own bindings. */
    keys: [],
    /** As v14 does, it moves a window's elements into a browser window of their own. */
    detach(id) {
      const other = window.open('', id, 'width=700,height=800');
      addStyles(other.document);
      listenForKeys(other);
      other.document.body.append(document.getElementById(id));
    },
    hud(id) {
      hud.replaceChildren();
      add(hud, 'div', { className: 'col right' });
      Hooks.callAll('renderTokenHUD', { object: tokens([id])[0] }, hud, {}, {});
    },
  },
});

function listenForKeys(target) {
  target.addEventListener(
    'keydown',
    ({ key, target }) => target.matches('input, textarea, select') || window.standIn.keys.push(key),
  );
}

function show(message) {
  const html = Object.assign(document.createElement('li'), { id: message.id });
  setHtml(html, `<b>${escapeHTML(message.speaker.alias)}</b><div class="message-content">${message.content}</div>`);
  Hooks.callAll('renderChatMessageHTML', flagged(message), html);
  const old = document.getElementById(message.id);
  if (old) old.replaceWith(html);
  else chat.appendChild(html).scrollIntoView();
}

input.onkeydown = ({ key }) => {
  if (key !== 'Enter') return;
  const message = isV14
    ? `<p>${input.value.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;')}</p>`
    : input.value;
  if (Hooks.call('chatMessage', {}, message, { user: userId, speaker: {} })) notify('foundry')('Left to Foundry');
  input.value = '';
};

listeners.add(({ collection, id }) => {
  if (collection === 'messages') show(state.db.messages.find((message) => message.id === id));
  if (collection === 'settings') registered[id]?.onChange?.();
});

addStyles(document);
listenForKeys(window);
const languages = await Promise.all(
  manifest.languages.map(async ({ path }) => (await fetch(`${base}/${path}`)).json()),
);
for (const path of manifest.esmodules) await import(`${base}/${path}`);
// Another module may set its classes after ours has had its turn.
Hooks.once('init', () => systems[state.db.system](window.CONFIG));
for (const hook of ['init', 'i18nInit', 'setup']) Hooks.callAll(hook);
for (const { name, hint } of Object.values(registered).filter(({ config }) => config)) {
  if (!languages.every((words) => words[name] && words[hint])) throw new Error(`${name} is not translated`);
}
state.db.messages.forEach(show);
Hooks.callAll('ready');
document.body.dataset.ready = '';
