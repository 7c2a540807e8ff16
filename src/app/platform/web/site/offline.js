// Asks `worker.js` to keep the site, so that it starts without a network.

/** Filled in when the site is built. */
const FONTS = "@FONTS@".split(" ");

export function keepSite() {
    navigator.serviceWorker?.register("worker.js").catch(console.warn);
}

/** @param {string} name */
export async function fetchFont(name) {
    if (!FONTS.includes(name)) throw new DOMException(name, "NotFoundError");
    const address = new URL(name, import.meta.url);
    const response = await fetch(address);
    if (!response.ok) throw new Error(response.statusText);
    navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage(name));
    return response.arrayBuffer();
}
