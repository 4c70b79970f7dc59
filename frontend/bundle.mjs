// Builds src/ into the files that the Python package ships. They are committed.
//
// `import source from "worker:./file.js"` gives that module, bundled, as text. A worker made from
// such text through a Blob also runs in a page opened from disk.

import { existsSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { classicChunks } from "./chunks.mjs";

const here = fileURLToPath(new URL(".", import.meta.url));
const banner = "/* Built from frontend/. Do not edit. */";
const common = {
  absWorkingDir: here,
  bundle: true,
  minify: true,
  write: false,
  target: ["chrome90", "firefox90", "safari15"],
};

const workersAsText = {
  name: "workers as text",
  setup(bundler) {
    bundler.onResolve({ filter: /^worker:/ }, ({ path, resolveDir }) => ({
      path: relative(here, join(resolveDir, path.slice("worker:".length))),
      namespace: "worker",
    }));
    bundler.onLoad({ filter: /./, namespace: "worker" }, async ({ path }) => {
      const { outputFiles } = await build({ ...common, entryPoints: [join(here, path)] });
      return { contents: outputFiles[0].text, loader: "text" };
    });
  },
};

/** For each front end that src/widgets.js lists, a module that exports only it, as `mount`. */
async function frontEndModules() {
  const list = await readFile(join(here, "src/widgets.js"), "utf8");
  const modules = new Map();
  for (const [, names, file] of list.matchAll(/^export \{([^}]*)\} from (".*");$/gm)) {
    for (const [, mount, name] of names.matchAll(/(\w+) as (\w+)/g)) {
      modules.set(name, `export { ${mount} as mount } from ${file};`);
    }
  }
  return modules;
}

/** The widgets' code in chunks, and which chunks each front end and each host needs. */
async function buildChunks(file) {
  const modules = await frontEndModules();
  const frontEnds = {
    name: "front ends",
    setup(bundler) {
      bundler.onResolve({ filter: /^widget:/ }, ({ path }) => ({ path, namespace: "widget" }));
      bundler.onLoad({ filter: /./, namespace: "widget" }, ({ path }) => ({
        contents: modules.get(path.slice("widget:".length)),
        resolveDir: join(here, "src"),
      }));
    },
  };
  const entryPoints = [
    ...["page", "notebook"].map((host) => ({ in: `src/${host}.js`, out: `hosts.${host}` })),
    ...[...modules.keys()].map((name) => ({ in: `widget:${name}`, out: `front_ends.${name}` })),
  ];
  const { outputFiles } = await build({
    ...common,
    entryPoints,
    outdir: ".",
    format: "esm",
    splitting: true,
    plugins: [workersAsText, frontEnds],
  });
  const files = new Map(outputFiles.map(({ path, text }) => [relative(here, path), text]));
  const { code, needs } = classicChunks(files);
  const built = { hosts: {}, front_ends: {}, code };
  for (const { out } of entryPoints) {
    const [group, name] = out.split(".");
    built[group][name] = needs(`${out}.js`);
  }
  await writeFile(join(here, file), `${JSON.stringify(built)}\n`);
}

/** One of the desk's scripts, headed by the licences of the libraries in it. */
async function buildDeskScript(name, libraries) {
  const notices = await Promise.all(libraries.map(licenceOf));
  await build({
    ...shipped,
    entryPoints: [`src/desk/${name}`],
    globalName: "tttDesk",
    legalComments: "none",
    banner: { js: [banner, ...notices].join("\n") },
    outdir,
  });
}

async function licenceOf(library) {
  const folders = createRequire(import.meta.url).resolve.paths(library);
  const file = folders.map((folder) => join(folder, library, "LICENSE")).find(existsSync);
  const text = await readFile(file, "utf8");
  return `/*! ${library}\n\n${text.replaceAll("\r", "").trim()}\n*/`;
}

const shipped = { ...common, write: true, banner: { js: banner, css: banner } };
const outdir = "../ttt/static";

await Promise.all([
  buildChunks(`${outdir}/chunks.json`),
  build({ ...shipped, entryPoints: ["src/styles.css"], outfile: `${outdir}/ttt.css` }),
  build({
    ...shipped,
    entryPoints: ["src/site/*", "src/paper/*", "src/lesson/lesson.css"],
    entryNames: "[name]",
    outdir,
  }),
  buildDeskScript("desk.js", ["@noble/hashes", "fflate", "uqr"]),
  buildDeskScript("open.js", ["fflate"]),
  build({ ...shipped, entryPoints: ["src/desk/desk.css"], outdir }),
  // A game draws itself without the widgets, so its package has the drawing's styles too.
  build({
    ...shipped,
    entryPoints: ["src/picture/drawing.css"],
    outfile: "../ttt/drawing/board.css",
  }),
]);
