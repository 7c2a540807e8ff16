// Serves the built site as a plain file server would, and plays it in Chromium.

import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join, resolve } from "node:path";
import { chromium } from "playwright-core";

const built = resolve(import.meta.dirname, "../..", process.env.CARGO_TARGET_DIR ?? "target");
export const SITE = join(built, "web");
const SHOTS = join(built, "web-shots");

/** In milliseconds. It only ends a test that has failed. */
const PATIENCE = Number(process.env.PATIENCE ?? 120_000);

export const DESKTOP = { viewport: { width: 1200, height: 720 } };
export const PHONE = { viewport: { width: 390, height: 780 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };

/**
 * Runs the desktop's program.
 * @param {string[]} words
 * @param {string} [input]
 */
export function desktop(words, input) {
    return execFileSync(process.env.MINEWISE ?? join(built, "debug/minewise"), words, { input, encoding: "utf8" });
}

/** Under a path, and with no idea of WebAssembly's type. */
export async function serve() {
    /** @type {Record<string, string>} */
    const types = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml" };
    const site = { folder: SITE, isUp: true, address: "", sent: /** @type {string[]} */ ([]), close: () => {} };
    const server = createServer(({ url = "", socket }, response) => {
        if (!site.isUp) return socket.destroy();
        const name = url.replace("/any/path/", "").replace(/\?.*/, "") || "index.html";
        try {
            const content = readFileSync(join(site.folder, name));
            response.writeHead(200, { "Content-Type": types[extname(name)] ?? "application/octet-stream" }).end(content);
            site.sent.push(name);
        } catch {
            response.writeHead(404).end();
        }
    });
    await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(null)));
    const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
    site.address = `http://127.0.0.1:${port}/any/path/`;
    site.close = () => server.close().closeAllConnections();
    return site;
}

export function launch() {
    const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
    return chromium.launch({ executablePath, args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"] });
}

/**
 * Waits for something to come true, and gives it.
 * @template T
 * @param {() => Promise<T> | T} look
 * @returns {Promise<NonNullable<T>>}
 */
export async function until(look) {
    for (let tries = 0; tries < PATIENCE / 50; tries++) {
        const seen = await look();
        if (seen) return seen;
        await new Promise((later) => setTimeout(later, 50));
    }
    throw new Error(`never true: ${look}`);
}

/** It finds things by what a screen reader is told, and works them with a real mouse or finger. */
export class Player {
    /** @type {string[]} */
    faults = [];

    /**
     * @param {import("playwright-core").Page} page
     * @param {boolean} hasTouch
     */
    constructor(page, hasTouch) {
        this.page = page;
        this.hasTouch = hasTouch;
        page.setDefaultTimeout(PATIENCE);
        page.on("pageerror", (error) => this.faults.push(String(error.stack)));
        page.on("console", (line) => line.type() === "error" && this.faults.push(line.text()));
    }

    /** @param {string} [address] With none, it reloads. */
    async open(address) {
        await (address ? this.page.goto(address) : this.page.reload());
        await this.page.locator("#cover").waitFor({ state: "hidden" });
        await this.page.locator("#reader").dispatchEvent("click");
        await this.find(/./).waitFor();
    }

    /** @param {string | RegExp} words */
    find(words) {
        return this.page.locator("#mirror").getByText(words, { exact: true }).last();
    }

    /** @param {string | RegExp} words */
    async sees(words) {
        await this.find(words).waitFor({ state: "attached" }).catch(async (error) => {
            await this.shoot("failed");
            throw new Error(`${words} is not among: ${(await this.words()).join(" | ")} ${this.faults}`, { cause: error });
        });
    }

    /** All but the cells. */
    async words() {
        return (await this.page.locator("#mirror > *").allTextContents()).filter((it) => !/^Row \d/.test(it));
    }

    async nextFrames() {
        await this.page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
    }

    /**
     * Its middle, once it has stopped moving.
     * @param {string | RegExp} words
     */
    async place(words) {
        await this.sees(words);
        let before = "";
        const box = await until(async () => {
            await this.nextFrames();
            const now = await this.find(words).boundingBox();
            const isStill = JSON.stringify(now) === before;
            before = JSON.stringify(now);
            return isStill ? now : null;
        });
        return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    }

    /** @param {string | RegExp} words */
    async press(words) {
        const { x, y } = await this.place(words);
        await (this.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
        await this.nextFrames();
    }

    /**
     * @param {string} name
     * @returns {Promise<any[]>} Its lines of JSON.
     */
    async stored(name) {
        const text = await this.page.evaluate(async (name) => {
            const answer = (/** @type {IDBRequest} */ request) =>
                new Promise((done) => (request.onsuccess = () => done(request.result)));
            const database = await answer(indexedDB.open("minewise"));
            const files = database.transaction("files").objectStore("files");
            const pieces = await answer(files.getAll(IDBKeyRange.bound([name, 0], [name, Infinity])));
            database.close();
            return new Blob(pieces).text();
        }, name);
        return text.split("\n").filter(Boolean).map((line) => JSON.parse(line));
    }

    /** @param {string[]} paths */
    async openFiles(paths) {
        await this.press("Menu");
        const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.press(/^Open…/)]);
        await chooser.setFiles(paths);
    }

    /** @param {string} name */
    async shoot(name) {
        mkdirSync(SHOTS, { recursive: true });
        await this.page.screenshot({ path: join(SHOTS, `${this.hasTouch ? "phone" : "desktop"}-${name}.png`) });
    }
}

/**
 * A cell's name, and perhaps what it must say.
 * @param {number[]} place
 */
export function cell([x, y], state = "") {
    return new RegExp(`^Row ${y + 1}, column ${x + 1}\\b.*${state}`);
}
