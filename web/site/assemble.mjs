// The last step of web/build: puts the page, the compiled application and the weights in one folder.
// Every file that can change has a digest in its path, so no cache can mix two versions.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { deflateSync } from "node:zlib";

const [bound, site] = process.argv.slice(2);
const POLICY =
  "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self'; " +
  "connect-src 'self' blob:; manifest-src 'self'; base-uri 'none'; form-action 'none'";

/** @param {(string | Buffer)[]} parts */
const digest = (parts) =>
  parts
    .reduce((hash, part) => hash.update(part), createHash("sha256"))
    .digest("hex")
    .slice(0, 12);

/**
 * @param {string} path
 * @param {string | Buffer} content
 */
function write(path, content) {
  mkdirSync(dirname(join(site, path)), { recursive: true });
  writeFileSync(join(site, path), content);
}

rmSync(site, { recursive: true, force: true });

/**
 * What is fetched on demand is packed here, since few servers would compress a type that they do not know.
 * @type {(game: string, folder: string, name: string) => { game: string, name: string, path: string, bytes: number, unpackedBytes: number }}
 */
function pack(game, folder, name) {
  const content = readFileSync(join(folder, name));
  const [path, packed] = [`weights/${game}/${digest([content])}.zlib`, deflateSync(content, { level: 9 })];
  write(path, packed);
  return { game, name, path, bytes: packed.length, unpackedBytes: content.length };
}
const weights = ["othello", "gomoku"].flatMap((game) => {
  const folder = `crates/${game}-engine/weights`;
  return readdirSync(folder).flatMap((name) => (name.endsWith(".bin") ? pack(game, folder, name) : []));
});
weights.push(pack("library", bound, "library_bg.wasm"));

/** @type {Map<string, string | Buffer>} */
const page = new Map([["site/contents.js", `export const WEIGHTS = ${JSON.stringify(weights)};\n`]]);
for (const name of readdirSync("web", { recursive: true, encoding: "utf8" }).sort())
  if (/\.(js|css|svg|png|html|webmanifest)$/.test(name)) page.set(name, readFileSync(join("web", name)));
for (const name of ["sanban.js", "sanban_bg.wasm", "library.js"])
  page.set(`site/${name}`, readFileSync(join(bound, name)));
const folder = `page-${digest([POLICY, ...[...page].flat()])}`;

/** @param {string} name Of a file that belongs at the top, and not in the page's folder. */
function take(name) {
  const text = String(page.get(name)).replaceAll('"page/', `"${folder}/`);
  page.delete(name);
  return text;
}
const [first, manifest, worker] = ["index.html", "site/manifest.webmanifest", "site/service-worker.js"].map(
  take,
);
page.forEach((content, name) => write(`${folder}/${name}`, content));

// Otherwise the browser would learn of the modules one level of imports at a time.
const modules = [...page.keys()].filter((name) =>
  /^(?!site\/|theme).*\.js$|^site\/(page|weights|contents)\./.test(name),
);
const head = [
  `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />`,
  `<link rel="manifest" href="manifest.webmanifest" />`,
  `<link rel="apple-touch-icon" href="${folder}/site/icon.png" />`,
  `<link rel="stylesheet" href="${folder}/site/site.css" />`,
  ...modules.map((name) => `<link rel="modulepreload" href="${folder}/${name}" />`),
];
write(
  "index.html",
  first
    .replace("<html", "<html data-site")
    .replace("<title>", `${head.join("\n    ")}\n    <title>`)
    .replace("<body>", `<body>\n    <progress class="loading" aria-label="Sanban"></progress>`),
);
write("manifest.webmanifest", manifest);
const files = ["manifest.webmanifest", ...[...page.keys()].map((name) => `${folder}/${name}`)];
const contents = JSON.stringify({ folder, files, weights: weights.map(({ path }) => path) });
write("service-worker.js", worker.replace('JSON.parse("{}")', contents));
for (const licence of ["LICENSE-APACHE", "LICENSE-MIT"]) write(licence, readFileSync(licence));
