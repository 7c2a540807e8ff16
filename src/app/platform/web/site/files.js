// The files that the player has handed to the page, each under a path, and downloads.

const BYTES_A_READ = 256 << 10;
const PIXELS_A_READ = 1 << 19;

/** @type {Map<string, File>} */
const files = new Map();
/** @type {Map<string, string[]>} */
const folders = new Map();
/** @type {Map<File, ImageBitmap>} */
const decoded = new Map();

/**
 * Gives the path that stands for all of them.
 * @param {[string, File][]} named
 * @param {string} [folder]
 */
export function admit(named, folder) {
    for (const [path, file] of named) {
        files.set(path, file);
        folders.delete(path);
    }
    const paths = named.map(([path]) => path);
    if (folder === undefined && paths.length <= 1) return paths[0];
    folder ??= `${paths[0]}, …`;
    folders.set(folder, paths);
    return folder;
}

/**
 * @param {FileSystemEntry} entry
 * @returns {Promise<[string, File][]>}
 */
async function filesUnder(entry) {
    if (entry.isFile) {
        const { file } = /** @type {FileSystemFileEntry} */ (entry);
        return [[entry.fullPath.slice(1), await new Promise(file.bind(entry))]];
    }
    const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
    const found = [];
    for (;;) {
        /** @type {FileSystemEntry[]} */
        const some = await new Promise(reader.readEntries.bind(reader));
        if (some.length === 0) return found.flat(2);
        found.push(await Promise.all(some.map(filesUnder)));
    }
}

/**
 * What was dropped or pasted.
 * @param {DataTransfer} transfer
 */
export async function admitTransfer(transfer) {
    const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
    const folder = entries.find((entry) => entry.isDirectory);
    if (!folder) return admit([...transfer.files].map((file) => [file.name, file]));
    return admit((await Promise.all(entries.map(filesUnder))).flat(), folder.name);
}

/**
 * @param {boolean} isFolder
 * @returns {Promise<string | undefined>}
 */
export function choose(isFolder) {
    const input = /** @type {HTMLInputElement} */ (document.getElementById("chooser"));
    input.webkitdirectory = isFolder;
    input.value = "";
    return new Promise((resolve) => {
        // Not every browser says that the dialog was closed, but the player is then back here.
        const giveUp = () => resolve(undefined);
        addEventListener("pointerdown", giveUp, { capture: true, once: true });
        input.oncancel = giveUp;
        input.onchange = () => {
            const chosen = [...(input.files ?? [])];
            const folder = chosen[0]?.webkitRelativePath.split("/")[0] || undefined;
            resolve(admit(chosen.map((file) => [file.webkitRelativePath || file.name, file]), folder));
        };
        input.click();
    });
}

/** @param {string} path */
function fileAt(path) {
    const file = files.get(path);
    if (!file) throw new DOMException(path, "NotFoundError");
    return file;
}

/** @param {string} path */
export function members(path) {
    return folders.get(path);
}

/** @param {string} path */
export function size(path) {
    return files.get(path)?.size ?? 0;
}

/** @param {string} path */
export function date(path) {
    return (files.get(path)?.lastModified ?? 0) / 1000;
}

/**
 * @param {string} path
 * @param {number} offset
 */
export async function readFrom(path, offset) {
    return fileAt(path).slice(offset, offset + BYTES_A_READ).arrayBuffer();
}

/**
 * From its header, so that one which is too large is never decoded.
 * @param {string} path
 */
export async function pictureSize(path) {
    const image = new Image();
    image.src = URL.createObjectURL(fileAt(path));
    await new Promise((onload, onerror) => Object.assign(image, { onload, onerror })).finally(() =>
        URL.revokeObjectURL(image.src),
    );
    return [image.naturalWidth, image.naturalHeight];
}

/**
 * Some rows of RGBA, from `top` on.
 * @param {string} path
 * @param {number} top
 */
export async function pictureRows(path, top) {
    const file = fileAt(path);
    const bitmap = decoded.get(file) ?? (await createImageBitmap(file, { colorSpaceConversion: "none" }));
    decoded.set(file, bitmap);
    const { width } = bitmap;
    const height = Math.min(Math.ceil(PIXELS_A_READ / width), bitmap.height - top);
    const canvas = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
    canvas?.drawImage(bitmap, 0, -top);
    if (top + height === bitmap.height) {
        decoded.delete(file);
        bitmap.close();
    }
    if (!canvas) throw new Error("no canvas");
    // A blob's answer comes in a later turn, which leaves room for a frame.
    return new Blob([canvas.getImageData(0, 0, width, height).data]).arrayBuffer();
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function download(name, bytes) {
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
