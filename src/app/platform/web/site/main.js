// Fetches the program and starts it.

import start from "./minewise.js";
import { keepSite } from "./offline.js";
import { stop } from "./page.js";
import { attach } from "./tasks.js";

/** Filled in when the site is built. A server that compresses gives no length to go by. */
const BYTES = Number("@BYTES@");

async function fetchProgram() {
    const response = await fetch(new URL("minewise_bg.wasm", import.meta.url));
    if (!response.ok) throw new Error(`${response.status} ${response.statusText}`);
    const bar = /** @type {HTMLProgressElement} */ (document.getElementById("progress"));
    let received = 0;
    const counter = new TransformStream({
        transform(/** @type {Uint8Array} */ chunk, onward) {
            bar.value = (received += chunk.length) / BYTES;
            onward.enqueue(chunk);
        },
    });
    // A plain server may not know the type.
    return new Response(response.body?.pipeThrough(counter), { headers: { "Content-Type": "application/wasm" } });
}

addEventListener("started", keepSite);
start({ module_or_path: fetchProgram() }).then(attach, (/** @type {unknown} */ error) => {
    stop(error instanceof WebAssembly.CompileError ? "page-too-old" : "page-unloaded", String(error));
});

/**
 * For a fault that is no panic, such as running out of memory or of stack.
 * @param {unknown} error
 */
function stopOn(error) {
    const isFatal = error instanceof WebAssembly.RuntimeError || error instanceof RangeError;
    if (isFatal && document.getElementById("cover")?.hidden) stop("page-crashed", String(error));
}
addEventListener("error", (event) => stopOn(event.error));
addEventListener("unhandledrejection", (event) => stopOn(event.reason));
