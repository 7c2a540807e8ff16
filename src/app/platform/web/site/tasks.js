// Runs Rust's tasks a slice at a time, between frames. `tasks.rs` tells the idea.

/**
 * @typedef {object} Program
 * @property {WebAssembly.Memory} memory
 * @property {WebAssembly.Global} __stack_pointer
 * @property {(id: number) => void} runTask
 * @property {(bytes: number) => number} reserveStack
 * @property {(notes: number) => void} asyncify_start_unwind
 * @property {() => void} asyncify_stop_unwind
 * @property {(notes: number) => void} asyncify_start_rewind
 * @property {() => void} asyncify_stop_rewind
 *
 * @typedef {object} Task
 * @property {number} id
 * @property {number} [room] Its memory: Asyncify's notes, and above them its stack.
 * @property {number} [stoppedAt] Its stack pointer, while it is stopped.
 * @property {Promise<unknown>} [awaited]
 * @property {PromiseSettledResult<unknown>} [outcome]
 */

const NOTES = 256 << 10;
/** As much as a desktop's thread has. */
const STACK = 2 << 20;
/** In milliseconds. Most answers come within the first slice, and so show in the same frame. */
const FIRST_SLICE = 2;
const SLICE = 8;

/** @type {Program} */
let program;
/** @type {Task | undefined} */
let running;
/** @type {Task[]} */
const ready = [];
/** @type {number[]} */
const spareRooms = [];
let sliceEnds = 0;
let lastId = 0;
let isBroken = false;

// A timer would wait 4 ms between slices, and a second in a hidden tab.
const turns = new MessageChannel();
turns.port1.onmessage = () => {
    const task = ready.shift();
    if (task) run(task, SLICE);
};

/** @param {Program} exports */
export function attach(exports) {
    program = exports;
    ready.splice(0).forEach(queue);
}

/** After a panic, nothing in memory can be trusted, least of all to be saved. */
export function halt() {
    isBroken = true;
}

export function newTask() {
    return ++lastId;
}

/** @param {number} id */
export function startTask(id) {
    if (program && !running) run({ id }, FIRST_SLICE);
    else queue({ id });
}

/** @param {Task} task */
function queue(task) {
    ready.push(task);
    if (program) turns.port2.postMessage(null);
}

/**
 * @param {Task} task
 * @param {number} milliseconds
 */
function run(task, milliseconds) {
    if (isBroken) return;
    const room = (task.room ??= spareRooms.pop() ?? program.reserveStack(NOTES + STACK) >>> 0);
    const stack = program.__stack_pointer;
    const windowsOwn = stack.value;
    stack.value = task.stoppedAt ?? room + NOTES + STACK;
    if (task.stoppedAt !== undefined) program.asyncify_start_rewind(room);
    running = task;
    sliceEnds = performance.now() + milliseconds;
    program.runTask(task.id);
    running = undefined;
    stack.value = windowsOwn;
    if (task.stoppedAt === undefined) return void spareRooms.push(room);

    program.asyncify_stop_unwind();
    if (!task.awaited) return queue(task);
    Promise.allSettled([task.awaited]).then(([outcome]) => {
        task.awaited = undefined;
        task.outcome = outcome;
        // At once, since a page that is closing gets no further turn to save in.
        run(task, SLICE);
    });
}

export function takeTurns() {
    if (running?.room === undefined) return;
    if (running.stoppedAt !== undefined) {
        running.stoppedAt = undefined;
        program.asyncify_stop_rewind();
    } else if (running.awaited || performance.now() > sliceEnds) {
        const { room } = running;
        running.stoppedAt = program.__stack_pointer.value;
        new Uint32Array(program.memory.buffer, room, 2).set([room + 8, room + NOTES]);
        program.asyncify_start_unwind(room);
    }
}

/** @param {Promise<unknown>} promise */
export function holdFor(promise) {
    if (!running) throw new Error("only a task can wait");
    running.awaited = promise;
}

export function outcome() {
    const settled = running?.outcome;
    if (settled?.status === "fulfilled") return settled.value;
    throw settled?.reason instanceof Error ? settled.reason : new Error(String(settled?.reason));
}
