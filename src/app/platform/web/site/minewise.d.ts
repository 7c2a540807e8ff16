// What wasm-bindgen makes of the program when the site is built.

export default function start(options: { module_or_path: Promise<Response> }): Promise<import("./tasks.js").Program>;
