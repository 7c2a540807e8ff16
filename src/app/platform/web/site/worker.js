// The service worker. It keeps one whole version of the site, and serves that first. A newer one is
// fetched in the background, and runs from the next start.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** These three are filled in when the site is built. A version's files are in a folder of its name. */
const VERSION = "@VERSION@";
const FILES = "@FILES@".split(" ");
const FONTS = "@FONTS@".split(" ");

/** Other sites may share the origin. */
const OURS = `minewise ${worker.registration.scope} `;
const CACHE = OURS + VERSION;

async function ourCaches() {
    return (await caches.keys()).filter((name) => name.startsWith(OURS));
}

async function install() {
    const page = await fetch("./", { cache: "reload" });
    if (!(await page.clone().text()).includes(VERSION)) throw new Error("the page is of another version");
    // Whoever has needed a font will need it again, perhaps with no network.
    const kept = await Promise.all((await ourCaches()).map(async (name) => (await caches.open(name)).keys()));
    const fonts = FONTS.filter((font) => kept.flat().some(({ url }) => url.endsWith(`/${font}`)));
    const cache = await caches.open(CACHE);
    await cache.addAll([...FILES, ...fonts.map((font) => `${VERSION}/${font}`)]);
    await cache.put("./", page);
    await worker.skipWaiting();
}

/** The version before stays too, since a tab may be half way through loading it. */
async function tidy() {
    const earlier = (await ourCaches()).filter((name) => name !== CACHE);
    await Promise.all(earlier.slice(0, -1).map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function answer(request) {
    const key = request.url.replace(/[?#].*/, "").replace(/index\.html$/, "");
    for (const cacheName of [CACHE, ...(await ourCaches())]) {
        const kept = await caches.match(key, { cacheName, ignoreVary: true });
        if (kept) return kept;
    }
    return fetch(request);
}

/** @param {string} font */
async function keepFont(font) {
    const cache = await caches.open(CACHE);
    const address = `${VERSION}/${font}`;
    if (FONTS.includes(font) && !(await cache.match(address))) await cache.add(address);
}

worker.oninstall = (event) => event.waitUntil(install());
worker.onactivate = (event) => event.waitUntil(tidy());
worker.onfetch = (event) => event.respondWith(answer(event.request));
worker.onmessage = (event) => event.waitUntil(keepFont(event.data));
