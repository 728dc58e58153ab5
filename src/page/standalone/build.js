/** Makes target/potluck.html and target/site/ from the page and the compiled engine. ./package runs it. */

import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { buildSync, transformSync } from "esbuild";

const PAGE = "src/page";
const { browserslist } = JSON.parse(readFileSync("package.json", "utf8"));
const BROWSERS = browserslist.map((/** @type {string} */ each) => each.replace("_saf", "").replace(" >= ", ""));
const ICON_SIZES = [180, 192, 512];
const CREDITS = [
  "Includes, under the MIT licence: Chart.js (Chart.js Contributors), chardet (Dmitry Shirokov),",
  "read-excel-file and worker-f (catamphetamine), fflate (Arjun Barrett), saxen (K. Vopilovskii, Nico Rehwaldt)",
  "and QR Code generator (Project Nayuki). Under the Apache License 2.0: idb-keyval, TeaVM's class library,",
  "Jackson and Apache Commons RNG, Numbers and Statistics.",
].join(" ");

/** @param {string} file */
const read = (file) => readFileSync(file, "utf8");

/** @param {string | Uint8Array} content */
const hash = (content) => createHash("sha256").update(content).digest("base64");

/** @param {string} entry */
function bundle(entry) {
  const { outputFiles } = buildSync({
    entryPoints: [`src/page/standalone/${entry}`],
    alias: { "potluck-engine": "./target/engine/engine.js" },
    bundle: true,
    minify: true,
    write: false,
    target: BROWSERS,
    logLevel: "error",
  });
  return outputFiles[0].text;
}

const shell = read(`${PAGE}/index.html`);
const icon = read(`${PAGE}/art/icon.svg`);
const css = [...shell.matchAll(/"\/page\/(\S+\.css)"/g)].map(([, file]) => read(`${PAGE}/${file}`)).join("");
const style = transformSync(css, { loader: "css", minify: true, target: BROWSERS }).code;
const scripts = [read(`${PAGE}/too-old.js`), bundle("main.js")];
const engine = bundle("worker.js");
const art = readdirSync(PAGE, { recursive: true, encoding: "utf8" })
  .filter((file) => file.endsWith(".svg") && !file.endsWith("icon.svg"))
  .sort()
  .map((file) => read(`${PAGE}/${file}`).replace(/^ +/gm, ""))
  .join("");

/**
 * The served page's own document, with everything that it would fetch put inside it.
 * @param {string} own "'self'" if it may fetch its icons and its service worker, and otherwise empty
 * @param {string} head
 */
function page(own, head) {
  const policy = [
    "default-src 'none'",
    `script-src ${scripts.map((script) => `'sha256-${hash(script)}'`).join(" ")}`,
    `style-src 'sha256-${hash(style)}'`,
    `img-src data: ${own}`,
    `child-src blob: ${own}`,
    `worker-src blob: ${own}`,
    `manifest-src ${own || "'none'"}`,
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
  const top = [
    `<!-- ${CREDITS} -->`,
    `<meta http-equiv="Content-Security-Policy" content="${policy}" />`,
    head,
    `<style>${style}</style>`,
  ].join("");
  const end = [
    `<script id="engine" type="text/plain">${engine}</script>`,
    ...scripts.map((script) => `<script>${script}</script>`),
  ].join("");
  return shell
    .replace(/\s*<(link rel="stylesheet"[^>]*|script[^>]*><\/script)>/g, "")
    .replaceAll("/page/art/icon.svg", `data:image/svg+xml,${encodeURIComponent(icon)}`)
    .replace(/<div id="art"[^>]*>/, (tag) => tag + art)
    .replace("</body>", () => `${end}</body>`)
    .replace("</title>", () => `</title>${top}`);
}

/**
 * With room around the cherries, since a home screen crops an icon.
 * @param {number} size
 */
function png(size) {
  const padded = icon.replace("0 0 64 64", "-16 -16 96 96");
  return new Resvg(padded, { background: "#fffdf7", fitTo: { mode: "width", value: size } }).render().asPng();
}

await initWasm(readFileSync("node_modules/@resvg/resvg-wasm/index_bg.wasm"));

// Without "use-credentials", a browser asks for the manifest with no cookies, and a login turns it away.
const manifestLink = '<link rel="manifest" href="manifest.json" crossorigin="use-credentials" />';
const sitePage = page("'self'", `${manifestLink}<link rel="apple-touch-icon" href="icon-180.png" />`);
const release = hash(sitePage);

const site = {
  "index.html": sitePage.replace(/<\/body>\s*<\/html>\s*$/, (end) => `<data value="${release}" hidden></data>${end}`),
  "service-worker.js": `self.RELEASE = "${release}";\n${bundle("service-worker.js")}`,
  "manifest.json": read(`${PAGE}/standalone/manifest.json`),
  ...Object.fromEntries(ICON_SIZES.map((size) => [`icon-${size}.png`, png(size)])),
};

writeFileSync("target/potluck.html", page("", ""));
rmSync("target/site", { recursive: true, force: true });
mkdirSync("target/site");
Object.entries(site).forEach(([file, content]) => writeFileSync(`target/site/${file}`, content));
