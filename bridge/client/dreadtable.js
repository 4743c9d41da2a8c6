// A client for Dreadtable, for browsers and Node. It depends on nothing.

/** @import { Commit, Frames, Input, Options, Records, Seat, Snapshot } from './api.js' */

/**
 * @typedef {object} Settings
 * @property {new (url: string) => any} [WebSocket] For Node before 22, which has none: the one from `ws`.
 * @property {'foundry'} [rolls] Adds Foundry's Roll JSON to each event that has a roll.
 * @property {string} [cursor] A `cursor` that was saved. Listeners then get the commits since that one.
 * @property {number} [timeout] The milliseconds for which a call is repeated before it fails. 30,000 if left out.
 */
/** @typedef {'connecting' | 'open' | 'reconnecting' | 'closed'} Status */
/** @typedef {{ snapshot: Snapshot, commit: Commit, status: Status, presence: Set<string> }} Events */
/** @typedef {{ text: string, until: number, isForAnotherSeat: boolean, finish(outcome: unknown): void, result?: Commit }} Call */

const EVENTS = ['snapshot', 'commit', 'status', 'presence'];
const TIMEOUT = 30_000;
const HEARTBEAT = 5000;
const RETRY = { first: 250, longest: 5000 };
const MAX_CALLS = 1000;
/** A frame has 256 KiB, and a character up to three bytes. A longer one goes by HTTP. */
const MAX_FRAME_LENGTH = 80_000;

/** An error from the server, or from the way there. Branch on `reason`, and show `localizedMessage`. */
export class Refusal extends Error {
  /** @param {{ code: string, reason: string, message: string, localizedMessage?: string, metadata?: Record<string, string> }} error */
  constructor({ code, reason, message, localizedMessage = message, metadata = {} }) {
    super(message);
    this.name = 'Refusal';
    this.code = code;
    this.reason = reason;
    /** The sentence for people, in the table's language. `message` is English, and names fields as the API does. */
    this.localizedMessage = localizedMessage;
    this.metadata = metadata;
  }
}

/** @type {(code: string, reason: string, message: string, metadata?: Record<string, string>) => Refusal} */
const refusal = (code, reason, message, metadata) => new Refusal({ code, reason, message, metadata });

/** @param {string} address */
const unreachable = (address) => refusal('UNAVAILABLE', 'UNREACHABLE', `No server answers at ${address}.`, { address });

/** A page that is not on https has no `crypto.randomUUID`. */
export const newId = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');

/**
 * The URL of one of a server's routes. Whether it is encrypted follows the address.
 * @param {string} address Such as `https://table.example.org` or `ws://127.0.0.1:8666/ws`.
 * @param {string} route Such as `ws` or `api`.
 */
export function urlOf(address, route) {
  const parts = /^(?:http|ws)(s?):\/\/([^?#\s]+?)(?:\/ws)?\/*$/i.exec(address.trim());
  if (!parts) {
    throw refusal('INVALID_ARGUMENT', 'BAD_ADDRESS', `An address starts with http:// or https://: ${address}`, {
      address,
    });
  }
  return `${route === 'ws' ? 'ws' : 'http'}${parts[1].toLowerCase()}://${parts[2]}/${route}`;
}

/** @type {(address: string, settings: Settings) => WebSocket} */
function dial(address, { WebSocket = globalThis.WebSocket, rolls }) {
  if (!WebSocket) throw refusal('FAILED_PRECONDITION', 'NO_WEBSOCKET', 'Use Node 22, or pass the WebSocket of `ws`.');
  const url = urlOf(address, 'ws') + (rolls ? `?rolls=${rolls}` : '');
  try {
    return new WebSocket(url);
  } catch (cause) {
    throw refusal('INVALID_ARGUMENT', 'BAD_ADDRESS', `${url} cannot be used here: ${cause}`, { address });
  }
}

/**
 * Makes a table, and gives its GM's token. It is sent once, since a repeat would make a second table.
 * @param {string} address
 * @param {Input<Frames['table.create']['takes']>} data
 * @param {Settings} [settings]
 */
export const createTable = (address, data, settings) => once(address, 'table.create', data, settings);

/**
 * Gives a token, and a claim that is no secret. The token opens a seat once the GM has given the claim to `seat.create`.
 * @param {string} address
 * @param {string} tableId
 * @param {Settings} [settings]
 */
export const requestSeat = (address, tableId, settings) => once(address, 'seat.request', { tableId }, settings);

/**
 * @template {keyof Frames} Type
 * @param {string} address
 * @param {Type} type
 * @param {Input<Frames[Type]['takes']>} data
 * @param {Settings} [settings]
 * @returns {Promise<Frames[Type]['gives']>}
 */
async function once(address, type, data, settings = {}) {
  const socket = dial(address, settings);
  let timer;
  try {
    return await new Promise((resolve, reject) => {
      const fail = () => reject(unreachable(address));
      timer = setTimeout(fail, settings.timeout ?? TIMEOUT);
      socket.onerror = socket.onclose = fail;
      socket.onopen = () => socket.send(JSON.stringify({ type, requestId: newId(), data }));
      socket.onmessage = (message) => {
        const frame = parse(message.data);
        if (frame?.error) reject(new Refusal(frame.error));
        else if (frame?.data) resolve(frame.data);
      };
    });
  } finally {
    clearTimeout(timer);
    socket.close();
  }
}

/** @param {string} text */
function parse(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/**
 * Takes a seat. It fails if the first try does; after that, the table reconnects by itself until it is closed.
 * @param {string} address
 * @param {string} token
 * @param {Settings} [settings]
 * @returns {Promise<Table>}
 */
export function connect(address, token, settings = {}) {
  return new Promise((resolve, reject) => {
    const table = new Table(address, token, settings);
    table.on('snapshot', () => resolve(table));
    table.on('status', (status) => status === 'closed' && reject(table.error));
  });
}

/** A live copy of a table, as one seat may see it. */
export class Table {
  /** @type {Map<string, Snapshot['records'][string]>} */
  records = new Map();
  id = '';
  version = 0;
  /** @type {Status} */
  status = 'connecting';
  /** Why it is closed. @type {Refusal | undefined} */
  error;
  /** The ids of the seats that are connected. @type {Set<string>} */
  present = new Set();

  /** @type {Seat} */
  #seat = { id: '', name: '', role: 'ROLE_UNSPECIFIED' };
  /** @type {Map<string, Call>} */
  #calls = new Map();
  #events = new EventTarget();
  #cursor = '';
  #hasCopy = false;
  /** After a saved cursor, the updates that wait until the copy has been fetched. @type {(() => void)[] | undefined} */
  #held;
  /** By how many milliseconds the server's clock is at least ahead. Unknown with release 0.1.0. @type {number | undefined} */
  #clockLead;
  #failures = 0;
  #silentBeats = 0;
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #retry;
  #heart;
  #token;
  #settings;

  /** @param {string} address @param {string} token @param {Settings} settings */
  constructor(address, token, settings) {
    this.address = address;
    this.#token = token;
    this.#settings = settings;
    this.#cursor = settings.cursor ?? '';
    if (this.#cursor) this.#held = [];
    this.#dial();
    this.#heart = setInterval(() => this.#beat(), HEARTBEAT);
  }

  /** Where the stream stands. Save it, and give it to `connect` to go on from there. */
  get cursor() {
    return this.#cursor;
  }

  get seat() {
    return this.get('seat', this.#seat.id) ?? this.#seat;
  }

  /**
   * The body of a record: `get('clock')`, `get('sheet', characterId)`.
   * @template {keyof Records} Kind
   * @param {Kind} kind
   * @param {string} [id]
   */
  get(kind, id) {
    return /** @type {Records[Kind] | undefined} */ (this.records.get(id === undefined ? kind : `${kind}/${id}`)?.body);
  }

  /**
   * The bodies of all records of a kind: `all('character')`.
   * @template {keyof Records} Kind
   * @param {Kind} kind
   */
  all(kind) {
    const found = [...this.records].filter(([id]) => id.startsWith(`${kind}/`));
    return /** @type {Records[Kind][]} */ (found.map(([, record]) => /** @type {unknown} */ (record.body)));
  }

  /**
   * Listens, and returns the function that stops it. The copy is up to date when the listener runs.
   * @template {keyof Events} Name
   * @param {Name} name
   * @param {(detail: Events[Name]) => unknown} listener
   */
  on(name, listener) {
    if (!EVENTS.includes(name)) throw new TypeError(`There is no event "${name}". There are ${EVENTS.join(', ')}.`);
    const hear = (/** @type {Event} */ event) => void listener(/** @type {CustomEvent} */ (event).detail);
    this.#events.addEventListener(name, hear);
    return () => this.#events.removeEventListener(name, hear);
  }

  /**
   * Sends a frame, and again under the same id until it is answered. A commit is in the copy when this resolves.
   * @template {keyof Frames} Type
   * @param {Type} type
   * @param {Input<Frames[Type]['takes']>} [data]
   * @param {Input<Options> & { requestId?: string }} [options]
   * @returns {Promise<Frames[Type]['gives']>}
   */
  call(type, data, { requestId = newId(), timeout = this.#settings.timeout ?? TIMEOUT, ...options } = {}) {
    return new Promise((resolve, reject) => {
      if (this.error) throw this.error;
      if (this.#calls.size >= MAX_CALLS)
        throw refusal('RESOURCE_EXHAUSTED', 'TOO_MANY_CALLS', 'Too many calls are waiting.');
      if (this.#calls.has(requestId))
        throw refusal('ALREADY_EXISTS', 'REQUEST_ID_REUSED', 'That call is still waiting.');
      const silence = 'The server did not answer. The request may still have taken effect.';
      const expire = () =>
        call.finish(call.result ?? refusal('DEADLINE_EXCEEDED', 'NO_ANSWER', silence, { requestId }));
      /** @type {Call} */
      const call = {
        text: JSON.stringify({ type, requestId, data, ...options }),
        until: Date.now() + timeout,
        isForAnotherSeat: Boolean(options.as),
        finish: (outcome) => {
          clearTimeout(timer);
          this.#calls.delete(requestId);
          if (outcome instanceof Refusal) reject(outcome);
          else resolve(/** @type {Frames[Type]['gives']} */ (outcome));
        },
      };
      const timer = setTimeout(expire, timeout);
      this.#calls.set(requestId, call);
      this.#send(requestId);
    });
  }

  /** The commits that this seat may see, newest first. */
  async *history(pageSize = 200) {
    let pageToken = '';
    do {
      const page = await this.call('table.history', { pageSize, pageToken });
      yield* page.commits;
      pageToken = page.nextPageToken;
    } while (pageToken);
  }

  /** The file of a picture, by the id that a note, a scene or a character has for it. @param {string} id */
  async picture(id) {
    const headers = { authorization: `Bearer ${this.#token}` };
    const response = await fetch(urlOf(this.address, `api/pictures/${encodeURIComponent(id)}`), { headers }).catch(
      () => undefined,
    );
    if (response?.ok) return response.blob();

    const error = parse((await response?.text()) ?? '')?.error;
    throw error ? new Refusal(error) : unreachable(this.address);
  }

  close(error = refusal('CANCELLED', 'CLOSED', 'The connection to the table was closed.')) {
    if (this.error) return;
    this.error = error;
    clearInterval(this.#heart);
    this.#hangUp();
    for (const call of this.#calls.values()) call.finish(call.result ?? error);
    this.#become('closed');
  }

  /** @template {keyof Events} Name @param {Name} name @param {Events[Name]} detail */
  #tell(name, detail) {
    this.#events.dispatchEvent(new CustomEvent(name, { detail }));
  }

  /** @param {Status} status */
  #become(status) {
    if (this.status !== status) this.#tell('status', (this.status = status));
  }

  #dial() {
    const socket = (this.#socket = dial(this.address, this.#settings));
    const data = { token: this.#token, cursor: this.#cursor };
    socket.onopen = () => socket.send(JSON.stringify({ type: 'auth', requestId: newId(), data }));
    socket.onmessage = (message) => socket === this.#socket && this.#hear(parse(message.data) ?? {});
    socket.onerror = socket.onclose = () => socket === this.#socket && this.#drop();
    this.#silentBeats = 0;
  }

  #hangUp() {
    const socket = this.#socket;
    this.#socket = undefined;
    clearTimeout(this.#retry);
    socket?.close();
  }

  #drop(error = unreachable(this.address)) {
    const mayPass = ['UNAVAILABLE', 'ABORTED', 'RESOURCE_EXHAUSTED'].includes(error.code) || isFromAnOldReplica(error);
    if (!this.#hasCopy || !mayPass) return this.close(error);
    this.#hangUp();
    // The jitter keeps a restarted server from meeting all of its clients at once.
    const delay = Math.min(RETRY.first * 2 ** this.#failures++, RETRY.longest) * (0.5 + Math.random() / 2);
    this.#retry = setTimeout(() => this.#dial(), delay);
    this.#become('reconnecting');
  }

  /** Silence is counted in beats, since a hidden tab's timers run late. */
  async #beat() {
    if (this.#socket && this.#silentBeats++ > 2) return this.#drop();
    if (this.status !== 'open') return;
    const nobodyNew = { present: [...this.present], time: undefined };
    const { present, time } = await this.call('seat.attend', {}, { timeout: HEARTBEAT }).catch(() => nobodyNew);
    if (time && this.#clockLead !== undefined) this.#noteServerTime(Date.parse(time));
    if (String(present) !== String([...this.present])) this.#tell('presence', (this.present = new Set(present)));
  }

  /** It has moved on since the server read it, so a deadline comes out early and never late. @param {number} time */
  #noteServerTime(time) {
    this.#clockLead = Number.isFinite(time) ? time - Date.now() : undefined;
  }

  /** @param {string} requestId */
  #send(requestId) {
    const call = this.#calls.get(requestId);
    if (!call || call.result || this.status !== 'open') return;
    // A socket starts closing before it says so. The call is sent again once there is a new one.
    if (this.#socket && this.#socket.readyState > this.#socket.OPEN) return;

    // The server drops a frame that reaches it after the call has been given up.
    const deadline = this.#clockLead === undefined ? '' : `"deadline":${call.until + this.#clockLead},`;
    const text = `{${deadline}${call.text.slice(1)}`;
    if (text.length <= MAX_FRAME_LENGTH) return this.#socket?.send(text);
    fetch(urlOf(this.address, 'api'), {
      method: 'POST',
      headers: { authorization: `Bearer ${this.#token}` },
      body: text,
    })
      .then((response) => response.json())
      .catch(() => ({ error: unreachable(this.address) }))
      .then((frame) => this.#answer({ ...frame, requestId }));
  }

  /** @param {{ type?: string, requestId?: string, data?: any, error?: any }} frame */
  #hear(frame) {
    const { type, data, error } = frame;
    this.#silentBeats = 0;
    if (type === 'snapshot' || type === 'commit') {
      if (this.#held) this.#held.push(() => this.#apply(type, data));
      else this.#apply(type, data);
    } else if (type !== 'auth-result' && type !== 'error') this.#answer(frame);
    else if (error) this.#drop(new Refusal(error));
    else {
      [this.#seat, this.id, this.#failures] = [data.seat, data.tableId, 0];
      this.#noteServerTime(Date.parse(data.time));
      const waiting = [...this.#calls.keys()];
      this.#become('open');
      for (const requestId of waiting) this.#send(requestId);
      this.#beat();
      if (this.#held && !this.#hasCopy) this.#fetchCopy();
    }
  }

  /** A stream that goes on from a cursor brings no snapshot. */
  async #fetchCopy() {
    const { snapshot } = await this.call('table.get').catch((error) => ({ snapshot: void this.close(error) }));
    if (!snapshot) return;
    this.#apply('snapshot', /** @type {Snapshot & Commit} */ ({ ...snapshot, cursor: this.#cursor }));

    // Lets whoever awaits `connect` add their listeners first.
    await new Promise((resolve) => setTimeout(resolve));
    const held = this.#held ?? [];
    this.#held = undefined;
    for (const apply of held) if (!this.error) apply();
  }

  /** @param {'snapshot' | 'commit'} type @param {Snapshot & Commit} update */
  #apply(type, update) {
    if (type === 'snapshot') this.records.clear();
    // A copy that was fetched after a saved cursor has the commits that were missed.
    if (type === 'snapshot' || update.version > this.version) {
      for (const [id, record] of Object.entries(update.records ?? update.changed)) this.records.set(id, record);
      for (const id of update.removed ?? []) this.records.delete(id);
      this.version = update.version;
    }
    this.#cursor = update.cursor;
    this.#hasCopy = true;
    this.#tell(type, update);
    for (const { result, finish } of this.#calls.values()) if (result && result.version <= this.version) finish(result);
  }

  /** @param {{ requestId?: string, data?: any, error?: any }} frame */
  #answer({ requestId = '', data, error }) {
    const call = this.#calls.get(requestId);
    if (error?.reason === 'GIVEN_UP') this.#noteServerTime(Number(error.metadata.now));
    if (error && isFromAnOldReplica(error)) this.#drop(new Refusal(error));
    else if (error?.code === 'UNAVAILABLE' || ['RATE_LIMITED', 'GIVEN_UP'].includes(error?.reason))
      setTimeout(() => this.#send(requestId), RETRY.first * 2);
    else if (error) call?.finish(new Refusal(error));
    else if (call && data?.version > this.version && (call.isForAnotherSeat ? isPublic : isNews)(data))
      call.result = data;
    else call?.finish(data);
  }
}

/** During an upgrade, a new connection may reach one that can read the table. @param {Refusal} error */
const isFromAnOldReplica = ({ reason, metadata }) => reason === 'FORMAT_TOO_NEW' && 'stored' in metadata;

/** A commit that is wholly hidden from its sender never comes by the stream. @param {Commit} commit */
const isNews = ({ events, changed, removed }) => events.length + Object.keys(changed).length + removed.length > 0;

/** A token for several seats streams only what everyone sees. @param {Commit} commit */
const isPublic = ({ events, changed }) => [...events, ...Object.values(changed)].some((it) => it.audience?.everyone);
