// Measures the longest that the page is held up during each kind of long work. It is no test.
//   node tests/web/frames.js [FILE]...     also opens these screenshots or recordings

import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { deflateSync } from "node:zlib";
import { DESKTOP, Player, cell, desktop, launch, serve, until } from "./player.js";

const site = await serve();
const browser = await launch();
const player = new Player(await browser.newPage(DESKTOP), false);
const { page } = player;
/** @type {number[]} */
let holds = [];
await page.exposeFunction("held", (/** @type {number} */ milliseconds) => holds.push(milliseconds));
await page.addInitScript(() => {
    const report = Reflect.get(globalThis, "held");
    new PerformanceObserver((list) => list.getEntries().forEach((it) => report(it.duration))).observe({ type: "longtask" });
    // The program takes its turns by these messages, so their end is the end of its work.
    const { postMessage } = MessagePort.prototype;
    MessagePort.prototype.postMessage = function (/** @type {unknown} */ message) {
        Reflect.set(globalThis, "lastTurn", performance.now());
        postMessage.call(this, message);
    };
});

/**
 * @param {string} name
 * @param {() => Promise<unknown>} begin
 */
async function measure(name, begin) {
    holds = [];
    const began = await page.evaluate(() => performance.now());
    await begin();
    await page.waitForTimeout(1000);
    await until(() => page.evaluate(() => !(performance.now() - Reflect.get(globalThis, "lastTurn") < 1000)));
    const seconds = Math.max(0, (await page.evaluate(() => Reflect.get(globalThis, "lastTurn") ?? 0)) - began) / 1000;
    // A browser tells of no shorter task.
    const longest = holds.length ? `${Math.max(...holds)} ms` : "under 50 ms";
    console.log(`${name}: held for ${longest} at most, in ${seconds.toFixed(1)} s of work`, ...player.faults.splice(0));
}

/** @param {string} link */
async function follow(link) {
    await page.evaluate((hash) => (location.hash = hash), link);
}

await player.open(site.address);
for (const name of ["sealed-corner", "wrong-side", "open-endgame", "long-proof"]) {
    const position = readFileSync(join(import.meta.dirname, `../positions/${name}.mine`));
    await measure(`The chance of winning, and a hint, in ${name}.mine`, async () => {
        await follow(`#position=${deflateSync(position).toString("base64url")}`);
        await page.waitForTimeout(500);
        await player.press(/^(Get a hint|Best guess)$/);
    });
}
await measure("The hardest daily board", () => follow("#day=2026-03-01"));
await measure("Auto-solve on Expert, and its review", async () => {
    const { code, start } = JSON.parse(desktop(["generate", "--json", "--seed", "3"]));
    await follow(code.replace("minewise1:", "#board="));
    await player.press(cell(start, "start here"));
    for (const words of ["Step", "Speed and steps", "Instant"]) await player.press(words);
    while (!(await player.find("Review").count())) await page.keyboard.press("s", { delay: 200 });
    await player.press("Review");
});
const own = ["inputs/slow-review.rawvf", "pictures/clock-for-counter.png"].map((it) => join(import.meta.dirname, "..", it));
for (const file of [...own, ...process.argv.slice(2)]) await measure(basename(file), () => player.openFiles([file]));
await browser.close();
site.close();
