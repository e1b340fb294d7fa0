// What an iPad or an iPhone needs, whichever browser it runs: there, all of them are WebKit.

/** An iPad calls itself a Mac, but no Mac has a touchscreen. A worker cannot tell, and is told. */
export const isAppleTouch = () =>
  /iPad|iPhone|iPod/.test(navigator.userAgent) ||
  (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);

export const isInstalled = () =>
  matchMedia("(display-mode: standalone)").matches || Reflect.get(navigator, "standalone") === true;

const refusal = () => new WebAssembly.CompileError("wasm-gc is kept from this device");

/** @param {BufferSource} bytes */
const isTrampoline = (bytes) => new TextDecoder().decode(bytes).includes("trampoline_call");

/**
 * Loads Pyodide as if the browser had no wasm-gc, whose type test crashes the page from iOS 18.3.1
 * (WebKit bug 293113). Pyodide's source has such a guard, but its published build does not.
 *
 * Two small modules use wasm-gc: the only one that it gives to `WebAssembly.compile`, and its call
 * trampoline. For each, it falls back to JavaScript on a CompileError.
 * @template T @param {() => Promise<T>} load which must also be the first to import Pyodide
 */
export async function withoutWasmGc(load) {
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = () => Promise.reject(refusal());
  WebAssembly.Module = new Proxy(Module, {
    construct(_target, [bytes]) {
      if (isTrampoline(bytes)) throw refusal();
      return new Module(bytes);
    },
  });
  try {
    return await load();
  } finally {
    Object.assign(WebAssembly, { compile, Module });
  }
}
