// Prepares the worker's global scope. It must run before Pyodide's modules load.

// Pyodide refuses to run in a classic worker, which it detects by `importScripts`. It needs nothing that a classic
// worker lacks, so we hide that function.
Object.assign(self, { importScripts: undefined });

// The console is silenced because Pyodide would log a student's crash as its own fault. The page reports the crash.
for (const level of ["log", "warn", "error"] as const) console[level] = () => {};

// A program that needs more memory than this gets a MemoryError. Without a limit it could crash the whole tab.
const MOST_BYTES = 2 ** 30;
const WASM_PAGE_BYTES = 2 ** 16;
const { grow } = WebAssembly.Memory.prototype;
WebAssembly.Memory.prototype.grow = function (pages) {
  if (this.buffer.byteLength + pages * WASM_PAGE_BYTES > MOST_BYTES) throw new RangeError("out of memory");
  return grow.call(this, pages);
};

export {};
