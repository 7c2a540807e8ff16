// Plays the built site in Chromium. `.ci/web` runs it, and leaves screenshots in target/web-shots.

import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readFileSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { deflateSync, gzipSync, inflateSync } from "node:zlib";
import { DESKTOP, PHONE, Player, SITE, cell, desktop, launch, serve, until } from "./player.js";

const browser = await launch();
const scratch = mkdtempSync(join(tmpdir(), "minewise-"));
after(() => browser.close().then(() => rmSync(scratch, { recursive: true })));

const PICTURE = join(import.meta.dirname, "../pictures/unusual-total");

/** @typedef {{layout: number[][], start: number[], code: string, width: number, height: number}} Board */

/** @returns {Board} */
function generate(/** @type {string} */ options) {
    return JSON.parse(desktop(["generate", "--json", ...options.split(" ")]));
}

const EASY = generate("--board beginner --no-guess --seed 4");
const linkTo = (/** @type {Board} */ board) => board.code.replace("minewise1:", "#board=");
const positionLink = (/** @type {string} */ text) => `#position=${deflateSync(text).toString("base64url")}`;

/**
 * A test with a server and a browser profile of its own. The page may log no error, and ask nobody else.
 * @param {string} name
 * @param {import("playwright-core").BrowserContextOptions} device
 * @param {(player: Player, site: Awaited<ReturnType<typeof serve>>) => Promise<void>} play
 */
function visit(name, device, play) {
    test(name, async () => {
        const site = await serve();
        const context = await browser.newContext({ ...device, permissions: ["clipboard-read", "clipboard-write"] });
        const player = new Player(await context.newPage(), device.hasTouch ?? false);
        context.on("request", (request) => {
            if (!request.url().replace("blob:", "").startsWith(new URL(site.address).origin)) {
                player.faults.push(request.url());
            }
        });
        try {
            await play(player, site);
            assert.deepEqual(player.faults, []);
        } finally {
            await context.close();
            site.close();
        }
    });
}

/** @param {Player} player */
async function currentGame(player, file = "game-1.json") {
    return (await player.stored(file))[0]?.games.at(-1);
}

/**
 * @param {Player} player
 * @param {Board} board
 */
async function win(player, { layout, start, width, height }) {
    const cells = Array.from({ length: width * height }, (_, index) => [index % width, Math.floor(index / width)]);
    for (const place of [start, ...cells]) {
        const isMine = layout.some((mine) => String(mine) === String(place));
        if (!isMine && (await player.find(cell(place, "covered")).count())) await player.press(cell(place));
    }
    await until(async () => (await player.stored("history.jsonl")).at(-1)?.won);
}

/** @param {Player} player */
async function copyLink(player, /** @type {string} */ what) {
    await player.page.evaluate(() => navigator.clipboard.writeText(""));
    for (const words of ["Menu", /^Share/, new RegExp(`^${what}`), "Copy a link"]) await player.press(words);
    return until(() => player.page.evaluate(() => navigator.clipboard.readText()));
}

/** @param {Player} player */
async function anotherTab(player) {
    const tab = new Player(await player.page.context().newPage(), player.hasTouch);
    tab.faults = player.faults;
    return tab;
}

for (const [kind, device] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
    visit(`${kind}: hints, a step, a reload in mid-game, a win and its review`, device, async (player, site) => {
        await player.page.addInitScript(() => {
            const { start } = AudioBufferSourceNode.prototype;
            AudioBufferSourceNode.prototype.start = function () {
                document.body.dataset.peak = String(Math.max(...(this.buffer?.getChannelData(0) ?? [])));
                start.call(this);
            };
        });
        await player.open(site.address + linkTo(EASY));
        await player.press(cell(EASY.start, "start here"));
        await until(async () => Number(await player.page.locator("body").getAttribute("data-peak")) > 0.01);
        await player.press("Hints");
        await player.sees(/^Row .*covered, safe/);
        await player.shoot("hints");
        await player.press("Step");
        await player.press("Step");
        await until(async () => (await currentGame(player))?.moves.length > 1);
        await player.shoot("step");

        // Its last move is made just before the page goes.
        const before = await player.find(/^Row .*covered, safe/).textContent();
        await player.press(/^Row .*covered, safe/);
        await player.open();
        await player.press("Resume");
        await player.sees(new RegExp(`^${before?.split(":")[0]}: (\\d|empty)`));
        await win(player, EASY);
        await player.shoot("won");

        const link = await copyLink(player, "The game");
        assert.match(desktop(["review", link]), /[Ww]on/);
        await player.open(link);
        await player.sees(/Accuracy/);
        await player.shoot("review");
        await player.press("Menu");
        await player.sees(/^Settings/);
        await player.page.goBack();
        await player.find(/^Settings/).waitFor({ state: "detached" });
        await player.page.goBack();
        await player.sees("Beginner");
        for (const words of ["Learn", /^I am new/, "Start the course"]) await player.press(words);
        await player.sees("What a number means");
        await player.sees(/^Row /);
        await player.shoot("lesson");
    });

    visit(`${kind}: a puzzle, solved from its link in another tab`, device, async (player, site) => {
        await player.open(site.address);
        await player.press("Today");
        await player.shoot("today");
        await player.press(/^Solve/);
        await player.sees(/^Row /);
        const link = await copyLink(player, "The puzzle");
        const [question, , ...rows] = inflateSync(Buffer.from(link.split("=")[1], "base64url")).toString().split("\n");
        const position = rows.join("\n");
        const answers = JSON.parse(desktop(["analyze", "--json", "-"], position));

        const friend = await anotherTab(player);
        await friend.open(link);
        await friend.sees("A shared puzzle");
        await friend.shoot("puzzle");
        // A row beyond a cut is on the board too.
        const [left, top] = ["left", "top"].map((edge) => Number(rows[0].includes(edge)));
        const isCovered = (/** @type {number[]} */ [x, y]) => rows[y + 1]?.[x] === "H";
        const [x, y] = answers[question === "mine" ? "mine" : "safe"].find(isCovered);
        await friend.press(cell([x + left, y + top]));
        await friend.sees("Continue");
        await friend.shoot("solved");
    });

    visit(`${kind}: a screenshot is opened and read`, device, async (player, site) => {
        await player.open(site.address);
        await player.openFiles([`${PICTURE}.png`]);
        const rows = readFileSync(`${PICTURE}.mine`, "utf8").trim().split("\n").slice(1);
        await player.sees(cell([0, 0], "empty"));
        const labels = await player.page.locator("#mirror > *", { hasText: /^Row / }).allTextContents();
        const read = labels.sort().map((label) => label.split(": ")[1].replace("empty", "0").replace("c", "H")[0]);
        // A phone shows only the first rows.
        assert.equal(read.join(""), rows.join("").slice(0, Math.max(read.length, 45)));
await player.shoot("screenshot");
    });

    visit(`${kind}: it starts offline, in Chinese too, and takes a new version`, device, async (player, site) => {
        await player.open(site.address + linkTo(EASY));
        await player.press(cell(EASY.start));
        const unique = [...new Set(site.sent)];
        const size = unique.reduce((sum, name) => sum + gzipSync(readFileSync(join(SITE, name))).length, 0);
        assert.ok(size < 4e6 && !unique.some((name) => name.endsWith(".otf")), `${size} bytes in ${unique}`);
        for (const words of ["Menu", /^Settings/, "简体中文"]) await player.press(words);
        await player.sees("设置");
        await player.shoot("chinese");
        const keeps = (/** @type {string} */ name) => until(() => player.page.evaluate((it) => caches.match(it).then(Boolean), name));
        const old = readdirSync(SITE).find((name) => /^\d+$/.test(name)) ?? "";
        await Promise.all(["./", `${old}/zh-CN-bold.otf`, `${old}/zh-CN-regular.otf`].map(keeps));

        const session = await player.page.context().newCDPSession(player.page);
        const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
        assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);

        site.folder = join(scratch, kind);
        cpSync(SITE, site.folder, { recursive: true });
        renameSync(join(site.folder, old), join(site.folder, "newer"));
        for (const name of ["index.html", "worker.js"].map((it) => join(site.folder, it))) {
            writeFileSync(name, readFileSync(name, "utf8").replaceAll(old, "newer"));
        }
        await player.page.evaluate(async () => {
            const registration = await navigator.serviceWorker.ready;
            await registration.update();
            while (registration.installing || registration.waiting) await new Promise((it) => setTimeout(it, 50));
        });
        site.isUp = false;
        await player.open(site.address);
        assert.match((await player.page.locator("script[src]").last().getAttribute("src")) ?? "", /newer/);
        await player.sees("继续");
        assert.equal((await currentGame(player)).moves.length, 1);
        await player.shoot("offline");
    });
}

visit("a seed, a daily board, a proof and a chance are the desktop's", DESKTOP, async (player, site) => {
    await player.open(site.address);
    for (const words of ["Expert", "Standard", /^No.guess/]) await player.press(words);
    if (await player.find("Close").count()) await player.press("Close");
    await player.press(cell([7, 7]));
    const dealt = await until(async () => (await currentGame(player))?.mines && currentGame(player));
    assert.deepEqual(dealt.mines, generate(`--start 7,7 --seed ${dealt.seed} --grade ${dealt.grade}`).layout);const daily = generate("--daily 2026-03-01");
    await player.open(`${site.address}#day=2026-03-01`);
    await player.press(cell(daily.start, "start here"));
    await until(async () => (await currentGame(player)).daily);
    assert.deepEqual((await currentGame(player)).mines, daily.layout);

    const position = readFileSync(join(import.meta.dirname, "../positions/margin.mine"), "utf8");
    const { best, win_chance } = JSON.parse(desktop(["analyze", "--json", "--guesses", "--best", "--effort", "deep", "-"], position));
    await player.open(site.address + positionLink(position));
    await player.press(/^(Get a hint|Best guess)$/);
    await player.sees(cell(best, "best guess"));
    await player.sees(new RegExp(`win about ${Math.round(100 * win_chance)}%`));
    await player.shoot("guess");

    const hard = readFileSync(join(import.meta.dirname, "../positions/long-proof.mine"), "utf8");
    const { safe, mine, steps } = JSON.parse(desktop(["analyze", "--json", "--explain", "-"], hard));
    await player.open(site.address + positionLink(hard));
    await player.sees(cell(safe[0], "safe"));
    const named = (/** @type {RegExp} */ hasText) => player.page.locator("#mirror > *", { hasText }).allTextContents();
    const places = async (/** @type {RegExp} */ state) =>
        (await named(state)).map((label) => String(label.match(/\d+/g)?.slice(0, 2).reverse().map((it) => +it - 1))).sort();
    assert.deepEqual(await places(/^Row .*, safe/), safe.map(String).sort());
    assert.deepEqual(await places(/^Row .*, a mine/), mine.map(String).sort());
    await player.press("Why?");
    await player.press(cell(safe[0]));
    await player.sees(/^Step 1 of/);
    const seen = { words: "", cells: new Set() };
    const pages = Number((await player.find(/^Step 1 of/).textContent())?.split(" ").at(-1));
    for (let page = 1; page <= pages; page++) {
        await player.sees(`Step ${page} of ${pages}`);
        seen.words += (await player.words()).join(" ");
        (await places(/named in the explanation/)).forEach((place) => seen.cells.add(place));
        await player.press("Later step");
    }
    // The window shows marks where the command line names cells.
    const { clues, text } = steps.find((/** @type {any} */ step) => step.safe.length > 0);
    const plain = text.split(/(?<=\.) /).filter((/** @type {string} */ sentence) => !sentence.includes("["));
    assert.ok(plain.length > 3 && clues.length > 3);
    for (const sentence of plain) assert.ok(seen.words.includes(sentence), sentence);
    for (const clue of clues) assert.ok(seen.cells.has(String(clue)), clue);
});

visit("both buttons chord, and so does the middle one", DESKTOP, async (player, site) => {
    const { mouse } = player.page;
    const code = desktop(["convert", "--to", "code", "-"], "6x2x2\n1F11F1\n111111\n");
    for (const buttons of /** @type {const} */ ([["left", "right"], ["right", "left"], ["middle"]])) {
        await player.open(site.address + code.trim().replace("minewise1:", "#board="));
        await player.sees(cell([0, 0], "covered"));
        await player.press(cell([0, 0]));
        const [mine, number] = [await player.place(cell([1, 0])), await player.place(cell([0, 0]))];
        await mouse.click(mine.x, mine.y, { button: "right" });
        await mouse.move(number.x, number.y);
        for (const button of buttons) await mouse.down({ button });
        for (const button of buttons) await mouse.up({ button });
        await player.sees(cell([1, 1], ": 1"));
        await until(async () => (await currentGame(player)).moves.filter((/** @type {any} */ it) => it[1] === "c").length === 1);
    }
});

visit("a finger flags, drags and pinches, and the page stays put", PHONE, async (player, site) => {
    const board = generate("--board 40x40x300 --start 1,1 --seed 1");
    await player.open(site.address + linkTo(board));
    await player.press(cell(board.start));
    const session = await player.page.context().newCDPSession(player.page);
    /** @param {{x: number, y: number}[][]} frames */
    const touch = async (frames, until = async () => {}) => {
        for (const [index, touchPoints] of frames.entries()) {
            await session.send("Input.dispatchTouchEvent", { type: index ? "touchMove" : "touchStart", touchPoints });
            await player.nextFrames();
        }
        await until();
        await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    };
    const [held, tapped] = board.layout.filter(([x, y]) => x < 10 && y < 10);
    await touch([[await player.place(cell(held))]], () => player.sees(cell(held, "flagged")));
    await player.press("Plant flags");
    await player.press(cell(tapped));
    await player.sees(cell(tapped, "flagged"));
    await player.shoot("flags");

    const from = await player.place(cell([9, 9]));
    await touch([0, 30, 60].map((step) => [{ x: from.x - step, y: from.y - step }]));
    const dragged = await player.place(cell([9, 9]));
    assert.deepEqual([from.x - dragged.x, from.y - dragged.y].map(Math.round), [60, 60]);
    const side = async () => (await player.find(cell([9, 9])).boundingBox())?.width ?? 0;
    const before = await side();
    await touch([30, 40, 50, 60].map((gap) => [-gap, gap].map((it) => ({ x: dragged.x + it, y: dragged.y }))));
    await until(async () => (await side()) > 1.4 * before);
    assert.deepEqual(await player.page.evaluate(() => [scrollX, scrollY, visualViewport?.scale]), [0, 0, 1]);

    await player.page.setViewportSize({ width: 780, height: 340 });
    await session.send(/** @type {any} */ ("Emulation.setSafeAreaInsetsOverride"), { insets: { left: 44, right: 44, bottom: 20 } });
    await until(async () => (await player.place("Plant flags")).x > 600);
    const flags = await player.place("Plant flags");
    assert.ok(flags.x < 780 - 44 - 22 && flags.y < 340 - 20 - 22);
    await player.shoot("sideways");
    await player.press("Pause");
    const kinds = async () => (await currentGame(player)).moves.map((/** @type {any} */ it) => it[1]).join("");
    await until(async () => (await kinds()).length >= 3);
    assert.equal(await kinds(), "off");
});

visit("two tabs keep a game each and share a history, and a backup takes all to another browser", DESKTOP, async (player, site) => {
    const other = generate("--board 8x8x5 --no-guess --seed 2");
    const second = await anotherTab(player);
    await player.open(site.address + linkTo(EASY));
    await player.press(cell(EASY.start));
    await second.open(site.address + linkTo(other));
    await win(second, other);
    await second.press("Play again");
    await second.press(cell([0, 0]));
    await until(async () => (await currentGame(second, "game-2.json"))?.moves.length);
    await second.page.close();
    await player.page.bringToFront();
    await win(player, EASY);
    await until(async () => (await player.stored("history.jsonl")).length === 3);

    await player.open();
    for (const words of ["Menu", /^Settings/, "Data"]) await player.press(words);
    await player.shoot("data");
    const [download] = await Promise.all([player.page.waitForEvent("download"), player.press("Save a backup…")]);
    const backup = join(scratch, download.suggestedFilename());
    await download.saveAs(backup);

    const elsewhere = new Player(await (await browser.newContext(PHONE)).newPage(), true);
    await elsewhere.open(site.address);
    await elsewhere.openFiles([backup]);
    await elsewhere.sees("Resume");
    const games = async (/** @type {Player} */ it) => (await it.stored("moves.jsonl")).map((game) => game.moves);
    assert.deepEqual(await games(elsewhere), await games(player));
    await elsewhere.page.context().close();
});

visit("recordings are dropped, and a screenshot is pasted", DESKTOP, async (player, site) => {
    const files = ["left-click-chord", "reckless-guess"].map((it) => join(import.meta.dirname, `../inputs/${it}.rawvf`));
    await player.open(site.address);
    const session = await player.page.context().newCDPSession(player.page);
    for (const type of /** @type {const} */ (["dragEnter", "dragOver", "drop"])) {
        await session.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data: { items: [], files, dragOperationsMask: 1 } });
    }
    await until(async () => (await player.stored("history.jsonl")).length === 3);
    await player.press("Menu");
    await player.sees("Add recordings…");
    assert.equal(await player.find(/Watch/).count(), 0);
    await player.page.keyboard.press("Escape");

    await player.page.evaluate(async (bytes) => {
        const picture = new Blob([new Uint8Array(bytes)], { type: "image/png" });
        await navigator.clipboard.write([new ClipboardItem({ "image/png": picture })]);
    }, [...readFileSync(`${PICTURE}.png`)]);
    await player.page.keyboard.press("Control+V");
    await player.sees(cell([3, 0], ": 1"));
});

visit("a full store is told, play goes on, and all is saved once there is room", DESKTOP, async (player, site) => {
    const session = await player.page.context().newCDPSession(player.page);
    const { origin } = new URL(site.address);
    await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
    await player.open(site.address + linkTo(EASY));
    await player.press(cell(EASY.start));
    await player.sees(/no room left to store your games/);
    await player.shoot("full");
    await session.send("Storage.overrideQuotaForOrigin", { origin });
    await win(player, EASY);
});

visit("a refused store and a bad link are told, and play goes on", DESKTOP, async (player, site) => {
    await player.page.addInitScript(() => {
        indexedDB.open = () => {
            throw new DOMException("", "SecurityError");
        };
    });
    await player.open(`${site.address}#position=${"A".repeat(200_000)}`);
    await player.sees(/longer than any that Minewise makes/);
    await player.open(`${site.address}#<img src=x onerror=alert(1)>`);
    await player.sees(/mistyped, or for a newer Minewise/);
    await player.press("Dismiss");
    await player.sees(/lets Minewise store nothing/);
    await player.press(cell([4, 4]));
    await player.sees(cell([4, 4], "empty"));
});

/** @type {[string, () => unknown][]} */
const lacks = [
    ["WebGL", () => (HTMLCanvasElement.prototype.getContext = () => null)],
    ["WebAssembly", () => Reflect.deleteProperty(globalThis, "WebAssembly")],
];
for (const [missing, remove] of lacks) {
    visit(`without ${missing}, the page says so`, { ...PHONE, locale: "zh-CN" }, async (player, site) => {
        await player.page.addInitScript(remove);
        await player.page.goto(site.address);
        await player.page.getByText(`需要 ${missing}`).waitFor();
        await player.shoot(`no-${missing}`);
        player.faults.length = 0;
    });
}
