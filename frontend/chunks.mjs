// Turns the modules that esbuild splits into classic code, since modules fail in a page from disk.
//
// Each becomes a statement that puts its exports into the array `chunks`, after those it imports.
// Imports are copied once, so a variable that is exported must not be assigned again.

const IMPORT = /^import(?:\{([^}]*)\}from)?"\.\/([^"]+)";/;
const EXPORT = /export\{([^}]*)\};\s*$/;

/** @param {Map<string, string>} files minified modules by name */
export function classicChunks(files) {
  /** @type {string[]} */
  const code = [];
  /** @type {Map<string, number[]>} */
  const converted = new Map();

  /** The numbers of the chunks that a file needs, with its own last. @param {string} name */
  function needs(name) {
    if (converted.has(name)) return converted.get(name);
    let [body, imports] = [files.get(name), ""];
    const needed = new Set();
    for (let found = IMPORT.exec(body); found; found = IMPORT.exec(body)) {
      const [statement, names, file] = found;
      for (const number of needs(file)) needed.add(number);
      if (names)
        imports += `const{${names.replaceAll(" as ", ":")}}=chunks[${needs(file).at(-1)}];`;
      body = body.slice(statement.length);
    }
    const exports = (_, names) => `return{${names.replace(/([^,]+) as ([^,]+)/g, "$2:$1")}}`;
    const number = code.length;
    code.push(`chunks[${number}]=(()=>{${imports}${body.replace(EXPORT, exports).trim()}})();`);
    converted.set(name, [...needed, number]);
    return converted.get(name);
  }

  return { code, needs };
}
