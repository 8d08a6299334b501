// Builds dist/, which the executable embeds, or the folder that an argument names. The same sources
// and lock file give the same bytes.

import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build, type Plugin } from "esbuild";

/** Every browser that can run the page reads woff2. */
const woff2Only: Plugin = {
  name: "woff2-only",
  setup(builder) {
    builder.onLoad({ filter: /katex\.min\.css$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace(
        /,url\([^)]*\.(woff|ttf)\) format\([^)]*\)/g,
        "",
      ),
      loader: "css",
    }));
  },
};

function licence(name: string): string {
  const folder = `node_modules/${name}`;
  const { version, license } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  const file = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
  const text = file ? readFileSync(`${folder}/${file}`, "utf8") : termsOf(name, license);
  return `${"=".repeat(72)}\n${name} ${version} (${license})\n\n${text.trim()}\n`;
}

/** For a package that names the Apache licence and leaves out its text, which Playwright has. */
function termsOf(name: string, license: string): string {
  const copy = readFileSync("node_modules/playwright-core/LICENSE", "utf8");
  const terms = /Apache License.*END OF TERMS AND CONDITIONS/s.exec(copy)?.[0];
  if (license !== "Apache-2.0" || !terms) throw new Error(`${name} has no licence file`);
  return terms;
}

const outdir = process.argv[2] ?? "dist";
if (outdir === "dist") rmSync(outdir, { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: [
    { in: "src/main.tsx", out: "app" },
    { in: "src/styles/index.css", out: "app" },
    { in: "src/icon.svg", out: "icon" },
  ],
  outdir,
  bundle: true,
  minify: true,
  format: "esm",
  target: ["chrome111", "firefox115", "safari16.4"],
  loader: { ".woff2": "file", ".svg": "copy" },
  assetNames: "fonts/[name]",
  legalComments: "none",
  banner: { js: "/* Licences of the packages within: licences.txt */" },
  metafile: true,
  plugins: [woff2Only],
  logLevel: "warning",
});
const packages = Object.keys(metafile.inputs).flatMap(
  (path) => /^node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? [],
);
writeFileSync(`${outdir}/licences.txt`, [...new Set(packages)].sort().map(licence).join("\n"));
