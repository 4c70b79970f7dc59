// Builds src/ into the files that the Python package ships. They are committed.
//
// `import source from "worker:./file.js"` gives that module, bundled, as text. A worker made from
// such text through a Blob also runs in a page opened from disk.

import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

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
      path: join(resolveDir, path.slice("worker:".length)),
      namespace: "worker",
    }));
    bundler.onLoad({ filter: /./, namespace: "worker" }, async ({ path }) => {
      const { outputFiles } = await build({ ...common, entryPoints: [path] });
      return { contents: outputFiles[0].text, loader: "text" };
    });
  },
};

const shipped = { ...common, write: true, banner: { js: banner, css: banner } };
const outdir = "../ttt/widgets/static";

await Promise.all([
  build({
    ...shipped,
    entryPoints: ["src/main.js", "src/styles.css"].map((file) => ({ in: file, out: "ttt" })),
    outdir,
    globalName: "ttt",
    plugins: [workersAsText],
  }),
  build({
    ...shipped,
    entryPoints: ["src/site/*", "src/paper/*", "src/classroom/lesson.css"],
    entryNames: "[name]",
    outdir,
  }),
  // A game draws itself without the widgets, so its package has the drawing's styles too.
  build({
    ...shipped,
    entryPoints: ["src/picture/drawing.css"],
    outfile: "../ttt/drawing/board.css",
  }),
]);
