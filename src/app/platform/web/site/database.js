// Files in IndexedDB. Each is a run of pieces, whose keys are [name, offset of the piece's end],
// so adding a line to a long file writes only that line. Every change is one transaction.

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

const PIECE = 32 << 10;
const PIECES_A_READ = 16;
/** A tab that a phone has put to sleep must not hold up the others for ever. */
const LOCK_PATIENCE = 10_000;

/** @type {IDBDatabase | undefined} */
let connection;
/** @type {Map<string, () => void>} */
const releases = new Map();
let hasAskedToPersist = false;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function answer(request) {
    return new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
    });
}

export async function open() {
    const request = indexedDB.open("minewise", 1);
    request.onupgradeneeded = () => request.result.createObjectStore("files");
    const database = await answer(request);
    database.onclose = database.onversionchange = () => {
        database.close();
        connection = undefined;
    };
    return (connection = database);
}

/**
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(files: IDBObjectStore) => Promise<T>} work
 */
async function transact(mode, work) {
    /** @type {IDBTransaction} */
    let transaction;
    try {
        transaction = (connection ?? (await open())).transaction("files", mode);
    } catch (error) {
        // Safari drops a connection without a word. The store tries again.
        connection = undefined;
        throw error;
    }
    const ended = new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error ?? new DOMException("", "AbortError"));
    });
    const worked = work(transaction.objectStore("files")).catch((error) => {
        if (mode === "readwrite" && !transaction.error) transaction.abort();
        throw error;
    });
    return (await Promise.all([worked, ended]))[0];
}

/** @param {string} name */
function piecesOf(name, after = -1) {
    return IDBKeyRange.bound([name, after], [name, Infinity], true);
}

/**
 * @param {IDBObjectStore} files
 * @param {string} name
 */
async function lengthIn(files, name) {
    const last = await answer(files.openKeyCursor(piecesOf(name), "prev"));
    if (!last) throw new DOMException(name, "NotFoundError");
    return /** @type {[string, number]} */ (last.key)[1];
}

/**
 * @param {IDBObjectStore} files
 * @param {string} name
 * @param {number} offset
 * @param {Bytes} bytes
 */
function write(files, name, offset, bytes) {
    for (let start = 0; start < bytes.length; start += PIECE) {
        const piece = bytes.slice(start, start + PIECE);
        files.put(piece, [name, offset + start + piece.length]);
    }
}

/** @param {Bytes[]} pieces */
function joined(pieces) {
    const whole = new Uint8Array(pieces.reduce((sum, piece) => sum + piece.length, 0));
    pieces.reduce((offset, piece) => (whole.set(piece, offset), offset + piece.length), 0);
    return whole;
}

/** @param {string} name */
export function read(name) {
    return transact("readonly", async (files) => {
        await lengthIn(files, name);
        return joined(await answer(files.getAll(piecesOf(name))));
    });
}

/**
 * Some of what follows the offset.
 * @param {string} name
 * @param {number} offset
 */
export function readFrom(name, offset) {
    return transact("readonly", async (files) => {
        const [, key, pieces] = await Promise.all([
            lengthIn(files, name),
            answer(files.getKey(piecesOf(name, offset))),
            answer(files.getAll(piecesOf(name, offset), PIECES_A_READ)),
        ]);
        const firstStarts = key ? /** @type {[string, number]} */ (key)[1] - pieces[0].length : 0;
        return joined(pieces).subarray(offset - firstStarts);
    });
}

/** @param {string} name */
export function length(name) {
    return transact("readonly", (files) => lengthIn(files, name));
}

/**
 * @param {string} name
 * @param {Bytes} bytes
 */
export function replace(name, bytes) {
    return transact("readwrite", async (files) => {
        files.delete(piecesOf(name));
        write(files, name, 0, bytes);
        // It then goes through even if the page closes before the browser has answered.
        files.transaction.commit();
    });
}

/**
 * @param {string} name
 * @param {Bytes} header
 * @param {Bytes} lines
 */
export function append(name, header, lines) {
    // There is now a history to lose, which a browser that is short of room could throw away.
    if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
    hasAskedToPersist = true;
    return transact("readwrite", async (files) => {
        const isNew = !(await answer(files.getKey(piecesOf(name))));
        const offset = isNew ? header.length : await lengthIn(files, name);
        if (isNew) write(files, name, 0, header);
        write(files, name, offset, lines);
        return offset;
    });
}

/**
 * @param {string} from
 * @param {string} to
 */
export function rename(from, to) {
    return transact("readwrite", async (files) => {
        const bytes = joined(await answer(files.getAll(piecesOf(from))));
        files.delete(piecesOf(from));
        files.delete(piecesOf(to));
        write(files, to, 0, bytes);
    });
}

/** @param {string} name */
export function remove(name) {
    return transact("readwrite", async (files) => void files.delete(piecesOf(name)));
}

/**
 * False if another has it. It fails where there are no locks, as over plain HTTP.
 * @param {string} name
 * @param {boolean} mayWait
 * @returns {Promise<boolean>}
 */
export function lock(name, mayWait) {
    return new Promise((resolve, reject) => {
        const options = mayWait ? { signal: AbortSignal.timeout(LOCK_PATIENCE) } : { ifAvailable: true };
        const hold = (/** @type {Lock | null} */ held) => {
            resolve(held !== null);
            return held && new Promise((release) => releases.set(name, () => release(null)));
        };
        navigator.locks.request(`minewise/${name}`, options, hold).catch(reject);
    });
}

/** @param {string} name */
export function unlock(name) {
    releases.get(name)?.();
}

let hasRung = false;
let wake = () => {};

export function ring() {
    hasRung = true;
    wake();
}

/**
 * Waits for the bell, or for so many milliseconds.
 * @param {number | undefined} patience
 */
export async function rung(patience) {
    if (!hasRung) {
        await new Promise((resolve) => {
            wake = () => resolve(null);
            if (patience !== undefined) setTimeout(resolve, patience);
        });
    }
    hasRung = false;
}
