// Generated from dreadtable.js. Do not edit.

/**
 * The URL of one of a server's routes. Whether it is encrypted follows the address.
 * @param {string} address Such as `https://table.example.org` or `ws://127.0.0.1:8666/ws`.
 * @param {string} route Such as `ws` or `api`.
 */
export function urlOf(address: string, route: string): string;
/**
 * Takes a seat. It fails if the first try does; after that, the table reconnects by itself until it is closed.
 * @param {string} address
 * @param {string} token
 * @param {Settings} [settings]
 * @returns {Promise<Table>}
 */
export function connect(address: string, token: string, settings?: Settings): Promise<Table>;
/** An error from the server, or from the way there. Branch on `reason`, and show `localizedMessage`. */
export class Refusal extends Error {
    /** @param {{ code: string, reason: string, message: string, localizedMessage?: string, metadata?: Record<string, string> }} error */
    constructor({ code, reason, message, localizedMessage, metadata }: {
        code: string;
        reason: string;
        message: string;
        localizedMessage?: string;
        metadata?: Record<string, string>;
    });
    code: string;
    reason: string;
    /** The sentence for people, in the table's language. `message` is English, and names fields as the API does. */
    localizedMessage: string;
    metadata: Record<string, string>;
}
export function newId(): string;
export function createTable(address: string, data: Input<Frames["table.create"]["takes"]>, settings?: Settings): Promise<import("./api.js").CreateTableResponse>;
export function requestSeat(address: string, tableId: string, settings?: Settings): Promise<import("./api.js").RequestSeatResponse>;
/** A live copy of a table, as one seat may see it. */
export class Table {
    /** @param {string} address @param {string} token @param {Settings} settings */
    constructor(address: string, token: string, settings: Settings);
    /** @type {Map<string, Snapshot['records'][string]>} */
    records: Map<string, Snapshot["records"][string]>;
    id: string;
    version: number;
    /** @type {Status} */
    status: Status;
    /** Why it is closed. @type {Refusal | undefined} */
    error: Refusal | undefined;
    /** The ids of the seats that are connected. @type {Set<string>} */
    present: Set<string>;
    address: string;
    /** Where the stream stands. Save it, and give it to `connect` to go on from there. */
    get cursor(): string;
    get seat(): Seat;
    /**
     * The body of a record: `get('clock')`, `get('sheet', characterId)`.
     * @template {keyof Records} Kind
     * @param {Kind} kind
     * @param {string} [id]
     */
    get<Kind extends keyof Records>(kind: Kind, id?: string): Records[Kind] | undefined;
    /**
     * The bodies of all records of a kind: `all('character')`.
     * @template {keyof Records} Kind
     * @param {Kind} kind
     */
    all<Kind extends keyof Records>(kind: Kind): Records[Kind][];
    /**
     * Listens, and returns the function that stops it. The copy is up to date when the listener runs.
     * @template {keyof Events} Name
     * @param {Name} name
     * @param {(detail: Events[Name]) => unknown} listener
     */
    on<Name extends keyof Events>(name: Name, listener: (detail: Events[Name]) => unknown): () => void;
    /**
     * Sends a frame, and again under the same id until it is answered. A commit is in the copy when this resolves.
     * @template {keyof Frames} Type
     * @param {Type} type
     * @param {Input<Frames[Type]['takes']>} [data]
     * @param {Input<Options> & { requestId?: string }} [options]
     * @returns {Promise<Frames[Type]['gives']>}
     */
    call<Type extends keyof Frames>(type: Type, data?: Input<Frames[Type]["takes"]>, { requestId, timeout, ...options }?: Input<Options> & {
        requestId?: string;
    }): Promise<Frames[Type]["gives"]>;
    /** The commits that this seat may see, newest first. */
    history(pageSize?: number): AsyncGenerator<Commit, void, unknown>;
    /** The file of a picture, by the id that a note, a scene or a character has for it. @param {string} id */
    picture(id: string): Promise<Blob>;
    close(error?: Refusal): void;
    #private;
}
export type Settings = {
    /**
     * For Node before 22, which has none: the one from `ws`.
     */
    WebSocket?: (new (url: string) => any) | undefined;
    /**
     * Adds Foundry's Roll JSON to each event that has a roll.
     */
    rolls?: "foundry" | undefined;
    /**
     * A `cursor` that was saved. Listeners then get the commits since that one.
     */
    cursor?: string | undefined;
    /**
     * The milliseconds for which a call is repeated before it fails. 30,000 if left out.
     */
    timeout?: number | undefined;
};
export type Status = "connecting" | "open" | "reconnecting" | "closed";
export type Events = {
    snapshot: Snapshot;
    commit: Commit;
    status: Status;
    presence: Set<string>;
};
export type Call = {
    text: string;
    until: number;
    isForAnotherSeat: boolean;
    finish(outcome: unknown): void;
    result?: Commit;
};
import type { Frames } from './api.js';
import type { Input } from './api.js';
import type { Snapshot } from './api.js';
import type { Seat } from './api.js';
import type { Records } from './api.js';
import type { Options } from './api.js';
import type { Commit } from './api.js';
