// Plays samples, and lets the device go when all is quiet.

const LINGER = 3000;

/** @type {AudioContext | undefined} */
let audio;
let rest = 0;

/**
 * @param {Float32Array<ArrayBuffer>} samples
 * @param {number} sampleRate
 */
export function play(samples, sampleRate) {
    // Before a first click a browser would keep the sound, and play it late.
    if (!window.AudioContext || navigator.userActivation?.hasBeenActive === false) return;
    const context = (audio ??= new AudioContext());
    const buffer = new AudioBuffer({ length: samples.length, sampleRate });
    buffer.copyToChannel(samples, 0);
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start();
    context.resume().catch(() => {});
    clearTimeout(rest);
    rest = setTimeout(() => context.suspend(), 1000 * buffer.duration + LINGER);
}
