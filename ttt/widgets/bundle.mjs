// Joins src/ into the committed files in static/. With --check it only says whether they are current.
//
// `import source from "worker:./file.js"` gives that module, bundled, as text. A worker made from
// such text through a Blob also runs in a page opened from disk.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const here = fileURLToPath(new URL(".", import.meta.url));
const banner = "/* Generated from ttt/widgets/src by `npm run bundle`. Do not edit. */";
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

const { outputFiles } = await build({
  ...common,
  entryPoints: ["src/main.js", "src/styles.css"].map((file) => ({ in: file, out: "ttt" })),
  outdir: "static",
  globalName: "ttt",
  banner: { js: banner, css: banner },
  plugins: [workersAsText],
});

for (const { path, text } of outputFiles) {
  if (!process.argv.includes("--check")) writeFileSync(path, text);
  else if (!existsSync(path) || readFileSync(path, "utf8") !== text) {
    console.error(`${path} is out of date. Run \`npm run bundle\` and commit it.`);
    process.exitCode = 1;
  }
}
