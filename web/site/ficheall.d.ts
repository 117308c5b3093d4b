// The module that wasm-bindgen writes when the site is built.
export default function start(options: { module_or_path: ArrayBuffer }): Promise<unknown>;
