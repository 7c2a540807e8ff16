// The page round the canvas: its address and history, the clipboard, and the input that eframe
// gets wrong or leaves out.

import { admitTransfer } from "./files.js";
import { halt } from "./tasks.js";

/** @typedef {"file" | "link" | "back" | "uncopied" | "hidden" | "reader" | "click"} News */

/** @type {(kind: News, text: string) => void} */
let hear = () => {};
/** The entries of the browser's history that are ours and behind this one. */
let depth = Number(history.state?.depth ?? 0);
let isRewinding = false;

/** @param {string} id */
function element(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
}

// Chromium, when it emulates a phone, gives a canvas's size in the wrong pixels, and eframe trusts it.
const exactSize = Object.getOwnPropertyDescriptor(ResizeObserverEntry.prototype, "devicePixelContentBoxSize")?.get;
if (exactSize) {
    Object.defineProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize", {
        get() {
            const [exact] = exactSize.call(this);
            const [inlineSize, blockSize] = [this.contentRect.width, this.contentRect.height].map((side) => ({
                value: Math.round(side * devicePixelRatio),
            }));
            if (Math.abs(exact.inlineSize - inlineSize.value) <= 2) return [exact];
            return [Object.create(ResizeObserverSize.prototype, { inlineSize, blockSize })];
        },
    });
}

export function canvas() {
    return element("canvas");
}

export function languages() {
    return [...navigator.languages];
}

export function address() {
    return location.origin + location.pathname;
}

export function milliseconds() {
    return performance.now();
}

/** @param {string} title */
export function setTitle(title) {
    document.title = title;
}

/**
 * @param {string} id
 * @param {string} cause
 */
export function stop(id, cause) {
    halt();
    hear = () => {};
    console.error(cause);
    dispatchEvent(new CustomEvent("stopped", { detail: { id, cause } }));
}

/**
 * Called at each frame. The history gets an entry for each screen that Back can leave.
 * @param {string} language
 * @param {string} colour
 * @param {number} wanted
 */
export function follow(language, colour, wanted) {
    const root = document.documentElement;
    if (root.lang !== language) root.lang = language;
    if (root.dataset.colour !== colour) {
        root.dataset.colour = root.style.background = colour;
        element("theme-colour").setAttribute("content", colour);
    }
    if (isRewinding) return;
    while (depth < wanted) history.pushState({ depth: ++depth }, "");
    if (depth > wanted) {
        isRewinding = true;
        history.go(wanted - depth);
    }
}

/** A reload must not open it again. */
function takeLink() {
    const link = location.hash;
    history.replaceState({ depth }, "", location.pathname + location.search);
    if (link) hear("link", link);
}

/** @param {PopStateEvent} event */
function travel({ state }) {
    // A link that is opened in this tab makes an entry of its own.
    const reached = Number(state?.depth ?? depth + 1);
    const steps = isRewinding ? 0 : depth - reached;
    depth = reached;
    isRewinding = false;
    for (let step = 0; step < steps; step++) hear("back", "");
    takeLink();
}

/** @param {string} text */
export function copyText(text) {
    copy(() => navigator.clipboard.writeText(text));
}

/**
 * @param {number} width
 * @param {Uint8Array<ArrayBuffer>} rgba
 */
export function copyPicture(width, rgba) {
    copy(() => {
        const image = new ImageData(new Uint8ClampedArray(rgba.buffer), width);
        const picture = new OffscreenCanvas(width, image.height);
        picture.getContext("2d")?.putImageData(image, 0, 0);
        return navigator.clipboard.write([new ClipboardItem({ "image/png": picture.convertToBlob() })]);
    });
}

/** @param {() => Promise<void>} write */
function copy(write) {
    (async () => write())().catch(() => hear("uncopied", ""));
}

/**
 * @param {Event} event
 * @param {DataTransfer | null} transfer
 */
async function takeFiles(event, transfer) {
    // A spreadsheet copies a picture of the cells along with their text.
    const isText = event.type === "paste" && transfer?.getData("text").includes("\t");
    if (!transfer?.files.length || isText) return;
    event.preventDefault();
    event.stopPropagation();
    hear("file", await admitTransfer(transfer));
}

/**
 * A browser tells of a second button as a move, so eframe would never see a chord.
 * @param {PointerEvent} event
 */
function tellOfButton(event) {
    const bit = [1, 4, 2][event.button];
    if (event.pointerType !== "mouse" || !bit) return;
    canvas().dispatchEvent(new PointerEvent(event.buttons & bit ? "pointerdown" : "pointerup", event));
}

/** @param {typeof hear} listener */
export function listen(listener) {
    hear = listener;
    const early = { capture: true, passive: false };
    addEventListener("popstate", travel);
    addEventListener("pagehide", () => hear("hidden", ""));
    document.addEventListener("visibilitychange", () => document.hidden && hear("hidden", ""));
    addEventListener("drop", (event) => takeFiles(event, event.dataTransfer), early);
    addEventListener("paste", (event) => takeFiles(event, event.clipboardData), early);
    addEventListener("pointermove", tellOfButton, early);
    // The middle button would scroll or paste, and the right one open a menu.
    for (const type of /** @type {const} */ (["mousedown", "mouseup"])) {
        addEventListener(type, (event) => event.button === 1 && event.preventDefault(), early);
    }
    for (const type of ["contextmenu", "gesturestart"]) {
        addEventListener(type, (event) => event.preventDefault(), early);
    }
    addEventListener("keydown", (event) => event.key === "F1" && event.preventDefault(), early);
    // eframe cannot draw again after that, which befalls a phone's tab in the background.
    canvas().addEventListener("webglcontextlost", () => {
        hear("hidden", "");
        const reload = () => document.hidden || location.reload();
        document.addEventListener("visibilitychange", reload);
        reload();
    });
    element("reader").onclick = () => {
        element("reader").hidden = true;
        hear("reader", "");
    };
    element("mirror").onclick = ({ target }) => {
        hear("click", /** @type {HTMLElement} */ (target).dataset.id ?? "");
    };
    queueMicrotask(takeLink);
    requestAnimationFrame(() => {
        element("cover").hidden = true;
        canvas().focus();
        dispatchEvent(new Event("started"));
    });
}
