// Runs Pyodide, and passes requests to ttt/labs/in_page/session.py. The page's first message brings
// every file, so this worker never uses the network, whatever types a server gives those files.

const SIGALRM = 14;
const WASM_PAGE = 2 ** 16;
/**
 * A browser's own stack may overflow before Python's usual limit of 1,000 calls, and that would end
 * Python. A game has at most 81 moves, so this is deep enough.
 */
const DEEPEST_CALL = 400;

/**
 * @typedef {object} Start
 * @property {Record<string, ArrayBuffer>} files Pyodide's, by name
 * @property {Record<string, string>} sources the files of `ttt`, by path
 * @property {string} language
 * @property {number} ringEvery in seconds
 * @property {number} megabytes
 */

/** @param {Start["files"]} files */
async function load(files) {
  /** @param {string} name */
  const moduleOf = (name) =>
    import(`data:text/javascript,${encodeURIComponent(new TextDecoder().decode(files[name]))}`);
  self.fetch = async (address) => {
    const headers = { "Content-Type": "application/wasm" };
    return new Response(files[String(address).replace(/.*\//, "")], { headers });
  };
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(
    ["pyodide.mjs", "pyodide.asm.mjs"].map(moduleOf),
  );
  return loadPyodide({ indexURL: "file:///", createPyodideModule });
}

/**
 * Python reads this object often while it runs, and takes a number there for a signal. Those
 * readings also let WebKit end a busy worker.
 * @param {number} seconds
 */
function alarm(seconds) {
  let next = 0;
  return {
    get 0() {
      const now = Date.now();
      // The second test lets the alarm ring on if the device's clock is put back.
      if (now < next && now > next - 1000) return 0;
      next = now + 1000 * seconds;
      return SIGALRM;
    },
    set 0(_) {},
  };
}

/**
 * Python raises a `MemoryError` when its memory cannot grow. Without a limit, a tablet would close
 * the whole page first.
 * @param {number} megabytes
 */
function limitMemory(megabytes) {
  const { grow } = WebAssembly.Memory.prototype;
  let room = (megabytes * 2 ** 20) / WASM_PAGE;
  WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
    if (pages > room) throw new RangeError();
    const before = grow.call(this, pages);
    room -= pages;
    return before;
  };
}

/** @param {Start} start @returns {Promise<(request: string) => void>} */
async function begin({ files, sources, language, ringEvery, megabytes }) {
  const pyodide = await load(files);
  for (const [path, text] of Object.entries(sources)) {
    pyodide.FS.mkdirTree(`/book/${path.replace(/[^/]*$/, "")}`);
    pyodide.FS.writeFile(`/book/${path}`, text);
  }
  const newSession = pyodide.runPython(`
    import sys
    sys.path.insert(0, "/book")
    sys.dont_write_bytecode = True
    from ttt.labs.in_page.session import Session
    sys.setrecursionlimit(${DEEPEST_CALL})
    Session`);
  const session = newSession(language, (/** @type {string} */ news) => postMessage({ news }));
  pyodide.setInterruptBuffer(alarm(ringEvery));
  limitMemory(megabytes);
  return (request) => {
    postMessage({ answer: session.answer(request) });
    session.tidy();
  };
}

/** @type {((request: string) => void) | undefined} */
let answer;

self.onmessage = async ({ data }) => {
  try {
    if (answer) return answer(data);
    answer = await begin(data);
    postMessage({ isReady: true });
  } catch (error) {
    postMessage({ failure: String(error) });
  }
};

export {};
