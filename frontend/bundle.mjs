// Builds src/ into the files that the Python package ships. They are committed.
//
// Every script is a classic one, because modules fail in a page that is opened from disk. So does
// a worker that is given a URL. `import source from "worker:./file.js"` therefore gives that module,
// bundled, as text, from which a worker can be made through a Blob.

import { existsSync } from "node:fs";
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { basename, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

/** A page of the site gets the first of these that has all of its widgets. */
const WIDGET_ENTRIES = [
  "src/entries/guided.js",
  "src/entries/play.js",
  "src/entries/exercises.js",
  "src/entries/puzzles.js",
  "src/entries/all.js",
];

const here = fileURLToPath(new URL(".", import.meta.url));
const outdir = "../ttt/static";
const banner = "/* Built from frontend/. Do not edit. */";

const workersAsText = {
  name: "workers as text",
  setup(bundler) {
    bundler.onResolve({ filter: /^worker:/ }, ({ path, resolveDir }) => ({
      path: relative(here, join(resolveDir, path.slice("worker:".length))),
      namespace: "worker",
    }));
    bundler.onLoad({ filter: /./, namespace: "worker" }, async ({ path }) => {
      const { outputFiles } = await build({ ...inMemory, entryPoints: [join(here, path)] });
      return { contents: outputFiles[0].text, loader: "text" };
    });
  },
};

const common = {
  absWorkingDir: here,
  bundle: true,
  minify: true,
  target: ["chrome90", "firefox90", "safari15"],
  plugins: [workersAsText],
};
const inMemory = { ...common, write: false };
const shipped = { ...common, banner: { js: banner, css: banner } };

/** The widgets and messages that an entry exports. Node cannot import its styles, so it is built. */
async function declaredBy(entry) {
  const options = { entryPoints: [entry], format: "esm", loader: { ".css": "empty" } };
  const { outputFiles } = await build({ ...inMemory, ...options });
  const address = `data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`;
  const { widgets = {}, messages } = await import(address);
  return { name: basename(entry, ".js"), widgets: Object.keys(widgets), messages };
}

/** Write what the entries declare, for ttt/assets.py to read. */
async function listEntries(entries) {
  const declared = await Promise.all(entries.map(declaredBy));
  await writeFile(join(here, outdir, "entries.json"), `${JSON.stringify(declared, null, 2)}\n`);
}

/** A script that has libraries in it, headed by their licences. */
async function buildWithLibraries(entry, globalName) {
  const options = { ...shipped, entryPoints: [entry], globalName, legalComments: "none", outdir };
  const { metafile } = await build({ ...options, write: false, metafile: true });
  const used = Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs));
  const libraries = used.flatMap(
    (path) => path.match(/(?<=node_modules\/)(@.+?\/)?[^/]+/)?.[0] ?? [],
  );
  const notices = await Promise.all([...new Set(libraries)].sort().map(licenceOf));
  await build({ ...options, banner: { js: [banner, ...notices].join("\n"), css: banner } });
}

async function licenceOf(library) {
  const folders = createRequire(import.meta.url).resolve.paths(library);
  const file = folders.map((folder) => join(folder, library, "LICENSE")).find(existsSync);
  const text = await readFile(file, "utf8");
  return `/*! ${library}\n\n${text.replaceAll("\r", "").trim()}\n*/`;
}

await rm(join(here, outdir), { recursive: true, force: true });
await mkdir(join(here, outdir));
await Promise.all([
  build({ ...shipped, entryPoints: WIDGET_ENTRIES, globalName: "tttEntry", outdir }),
  listEntries([...WIDGET_ENTRIES, "src/desk/open.js", "src/labs/lab.js"]),
  build({
    ...shipped,
    entryPoints: [
      "src/site/*.js",
      "src/site/frame.css",
      "src/site/learner-panel.css",
      "src/site/offline.css",
      "src/site/text.css",
      "src/paper/*",
      "src/desk/desk.css",
      "src/lesson/lesson.css",
      "src/picture/image.css",
      "src/saved/saved.*",
    ],
    entryNames: "[name]",
    outdir,
  }),
  buildWithLibraries("src/desk/desk.js", "tttDesk"),
  buildWithLibraries("src/desk/open.js", "tttDesk"),
  buildWithLibraries("src/labs/lab.js", "tttLab"),
  // A game draws itself without the widgets, so its package has the drawing's styles too.
  build({
    ...shipped,
    entryPoints: ["src/picture/drawing.css"],
    outfile: "../ttt/drawing/board.css",
  }),
]);
