// Builds web/built/, which is all that the server serves, from the rest of web/. Run `node .ci/build_page.mjs`.

import { createHash } from "node:crypto";
import { cpSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

const BUILT = "web/built";
const BROWSER_CHECK = "web/js/shared/startup/browser_check.js";
const read = (file) => readFileSync(file, "utf8");

const oldestBrowsers = [...read(".browserslistrc").matchAll(/^([a-z]+)\w* >= (\d+)$/gm)];
const OPTIONS = {
  absWorkingDir: process.cwd(),
  bundle: true,
  minify: true,
  metafile: true,
  charset: "utf8",
  target: oldestBrowsers.map(([, name, version]) => name + version),
};

/**
 * esbuild makes a chunk for each set of entry points that share a module, which would cut a page into dozens of files.
 * So each part that loads on demand imports the whole page, which has run by then, and the page stays one chunk.
 */
const keepInOneChunk = (page) => ({
  name: "keep-in-one-chunk",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /\.js$/ }, ({ kind, path: wanted, resolveDir }) => {
      // A language imports nothing, so all the pages share its file.
      if (kind !== "dynamic-import" || wanted.includes("/languages/")) return;
      return { path: path.relative(".", path.join(resolveDir, wanted)).replaceAll(path.sep, "/"), namespace: "part" };
    });
    onLoad({ filter: /./, namespace: "part" }, (part) => ({
      contents: `import "./${page}"; export * from "./${part.path}";`,
      resolveDir: process.cwd(),
    }));
  },
});

/** Bundles a page's script, and writes its HTML with the addresses of the built files. */
async function buildPage(file) {
  const html = read(file);
  const [tag, site, script] = /<script type="module" src="([./]*static)\/([^"]+)"><\/script>/.exec(html);
  const { metafile } = await build({
    ...OPTIONS,
    entryPoints: [`web/${script}`],
    format: "esm",
    splitting: true,
    // One folder, since `loadModule` and `api.js` work addresses out from their own.
    outdir: `${BUILT}/js`,
    plugins: [keepInOneChunk(`web/${script}`)],
  });
  const entry = `js/${path.basename(script)}`;
  const preloads = metafile.outputs[`${BUILT}/${entry}`].imports
    .filter(({ kind }) => kind === "import-statement")
    .map((chunk) => `<link rel="modulepreload" href="${chunk.path.replace(BUILT, site)}" />`);
  // The check fetches again whatever failed to arrive, so it is named twice, as its own second chance.
  const check = `<script src="${site}/js/browser_check.js"></script>`;
  const built = html
    .replace(tag, [tag.replace(script, entry), ...new Set(preloads)].join(""))
    .replace(/<script src="[^"]+\/browser_check\.js"><\/script>/, check + check);
  writeFileSync(file.replace("web", BUILT), built);
}

/** Each style sheet that no other imports becomes one file, with all that it imports. */
async function buildStyles(sheets) {
  const options = { ...OPTIONS, outdir: BUILT, outbase: "web", loader: { ".svg": "file" }, assetNames: "art/[name]" };
  const { metafile } = await build({ ...options, entryPoints: sheets, write: false });
  const imported = Object.values(metafile.inputs).flatMap(({ imports }) => imports.map((each) => each.path));
  await build({ ...options, entryPoints: sheets.filter((sheet) => !imported.includes(sheet)) });
}

rmSync(BUILT, { recursive: true, force: true });
const sources = readdirSync("web", { recursive: true })
  .map((name) => `web/${name.replaceAll(path.sep, "/")}`)
  .filter((file) => statSync(file).isFile() && /\.(html|js|css|svg|png|webmanifest)$/.test(file))
  .sort();
const matching = (pattern) => sources.filter((file) => pattern.test(file));

// A preview is served as the PNG that is made from its SVG.
for (const file of matching(/(?<!preview_\w+)\.svg$|\.png$|\.webmanifest$/)) cpSync(file, file.replace("web", BUILT));
await buildStyles(matching(/\.css$/));
await build({ ...OPTIONS, entryPoints: [BROWSER_CHECK], bundle: false, target: "es5", outdir: `${BUILT}/js` });
for (const page of matching(/\.html$/)) await buildPage(page);

// With these digests, a test that has no Node can tell that the build is stale.
const digests = [".browserslistrc", ".ci/build_page.mjs", ...sources].map(
  (file) => `${createHash("sha256").update(readFileSync(file)).digest("hex")}  ${file}\n`,
);
writeFileSync(`${BUILT}/sources.sha256`, digests.join(""));
