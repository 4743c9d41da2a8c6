// The stand-in's link to its server, its hooks, and its documents.

const hooks = {};
export const Hooks = {
  on: (name, hook) => (hooks[name] ??= []).push(hook),
  once: (name, hook) => Hooks.on(name, hook),
  call: (name, ...args) => (hooks[name] ?? []).every((hook) => hook(...args) !== false),
  callAll: (name, ...args) => hooks[name]?.forEach((hook) => hook(...args)),
};

export const userId = new URLSearchParams(location.search).get('user');
export const state = {};
export const listeners = new Set();
const waiting = new Map();
const socket = new WebSocket(`${location.origin.replace('http', 'ws')}/${userId}`);

export const loaded = new Promise((resolve) => {
  socket.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    Object.assign(state, message);
    resolve();
    for (const listener of listeners) listener(message);
    waiting.get(message.request)?.(message);
  };
});

export const emit = (message) => socket.send(JSON.stringify(message));

export async function write(kind, collection, id, data, options = {}) {
  const request = String(Math.random());
  emit({ kind, collection, id, data, options, request });
  const answer = await new Promise((resolve) => waiting.set(request, resolve));
  if (answer.error) throw new Error(answer.error);
  return answer.id;
}

export const collection = (items) =>
  Object.assign(items, {
    get: (id) => items.find((it) => it.id === id),
    has: (id) => items.some((it) => it.id === id),
  });
export const flagged = (data) => ({ ...data, getFlag: (scope, key) => data.flags?.[scope]?.[key] });

export class Actor {
  constructor(token) {
    this.id = token.actorId;
    this.uuid = token.isLinked ? `Actor.${token.actorId}` : `Scene.s.Token.${token.id}.Actor.${token.actorId}`;
    const update = (changed) => write('update', 'tokens', token.id, changed);
    const document = { id: token.id, parent: { id: 's' }, hidden: token.hidden, update };
    this.token = token.isLinked ? null : document;
    this.getActiveTokens = () => [];
    this.getDependentTokens = () => [document];
  }
  get effects() {
    const own = state.db.effects.filter(({ actor }) => actor === this.uuid);
    return own.map((effect) => ({ ...effect, statuses: new Set(effect.statuses) }));
  }
  get statuses() {
    return new Set(this.effects.flatMap(({ statuses }) => [...statuses]));
  }
  testUserPermission(user) {
    return user.isGM || state.db.owners[this.id] === user.id;
  }
  async createEmbeddedDocuments(_, all) {
    for (const data of all) await write('create', 'effects', null, { ...data, actor: this.uuid });
  }
  async deleteEmbeddedDocuments(_, ids) {
    for (const id of ids) await write('delete', 'effects', id);
  }
  async toggleStatusEffect(id, { active = !this.statuses.has(id) } = {}) {
    if (!Object.values(window.CONFIG.statusEffects).some((status) => status.id === id))
      throw new Error(`Invalid status ${id}`);
    const shown = this.effects.filter(({ statuses }) => statuses.has(id)).map((effect) => effect.id);
    if (!active) await this.deleteEmbeddedDocuments('ActiveEffect', shown);
    else if (shown.length === 0) await this.createEmbeddedDocuments('ActiveEffect', [{ statuses: [id] }]);
  }
}

export const tokenDocument = (id) =>
  state.db.tokens
    .filter((token) => token.id === id)
    .map((token) => ({ ...token, actor: new window.CONFIG.Actor.documentClass(token) }))[0];

const combatant = (data) => ({
  ...flagged(data),
  // With its token gone, a combatant has the base actor.
  actor: tokenDocument(data.tokenId)?.actor ?? new Actor({ actorId: data.actorId, isLinked: true }),
  parent: Combat.get(data.combat),
});

export class Combat {
  static #known = new Map();
  static get(id) {
    if (!Combat.#known.has(id)) Combat.#known.set(id, Object.assign(new window.CONFIG.Combat.documentClass(), { id }));
    const combat = Combat.#known.get(id);
    return Object.assign(combat, flagged(state.db.combats.find((it) => it.id === id) ?? combat));
  }
  static async create(data, options) {
    return Combat.get(await write('create', 'combats', null, { round: 0, turn: null, ...data }, options));
  }
  get turns() {
    const own = state.db.combatants.filter(({ combat }) => combat === this.id);
    return own.map(combatant).sort(this._sortCombatants);
  }
  _sortCombatants(a, b) {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || a.id.localeCompare(b.id);
  }
  async update(changed, options = {}) {
    if (Hooks.call('preUpdateCombat', this, changed, options, userId))
      await write('update', 'combats', this.id, changed, options);
  }
  delete(options) {
    return write('delete', 'combats', this.id, null, options);
  }
  async createEmbeddedDocuments(_, all, options) {
    for (const data of all) {
      const { actorId } = tokenDocument(data.tokenId);
      await write('create', 'combatants', null, { initiative: null, actorId, ...data, combat: this.id }, options);
    }
  }
  async updateEmbeddedDocuments(_, all, options) {
    for (const { _id, ...data } of all) await write('update', 'combatants', _id, data, options);
  }
  async deleteEmbeddedDocuments(_, ids, options) {
    for (const id of ids) await write('delete', 'combatants', id, null, options);
  }
  startCombat() {
    Hooks.callAll('combatStart', this, { round: 1, turn: 0 });
    return this.update({ round: 1, turn: 0 });
  }
  nextTurn(direction = 1) {
    const wraps = (this.turn ?? -1) + direction >= this.turns.length;
    const changed = wraps ? { round: this.round + 1, turn: 0 } : { round: this.round, turn: this.turn + direction };
    Hooks.callAll(wraps ? 'combatRound' : 'combatTurn', this, changed, { direction });
    return this.update(changed, { direction });
  }
}

listeners.add(({ kind, collection, id, data, before, options, user }) => {
  if (collection === 'tokens' && kind === 'update')
    Hooks.callAll('updateToken', tokenDocument(id), data, options, user);
  const [name, document] =
    {
      combats: ['Combat', () => Combat.get(id)],
      combatants: ['Combatant', () => combatant({ ...before, ...data, id })],
    }[collection] ?? [];
  if (name) Hooks.callAll(kind + name, document(), ...(kind === 'update' ? [data] : []), options, user);
});
