/** The page's files: whatever its entry module leads to, and nothing else of the project. */
import { stripTypeScriptTypes } from "node:module";
import { posix } from "node:path";
import process from "node:process";
import { fileURLToPath } from "node:url";
import { packageFiles } from "./packages.ts";

const ROOT = new URL("../../../../", import.meta.url);
const HOME = "scripts/battle/workbench";
const STYLES = [
  "../reports/report.css",
  "assets/base.css",
  "assets/bench.css",
  "assets/map.css",
  "table/table.css",
]
  .map((file) => posix.join(HOME, file));
/** In an import, or in `new URL("./file", import.meta.url)`, which names a job or a data file. */
const REFERENCE = /(?<=\b(?:from ?|import[ (]|new URL\(\s*)")[\w./-]+(?=")/g;

/** A static host sets no headers, so the page also states this itself. */
export const POLICY = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; " +
  "connect-src 'self'; base-uri 'none'; form-action 'none'";

const link = (address: string): string => `<a href="${address}" rel="noreferrer">${address}</a>`;
const LICENCE = link("https://creativecommons.org/licenses/by/4.0/legalcode");

/** The first two paragraphs are the words that each document asks for. */
const CREDIT = `<footer>
<p>This work includes material taken from the System Reference Document 5.1 (“SRD 5.1”) by Wizards
of the Coast LLC and available at
${link("https://dnd.wizards.com/resources/systems-reference-document")}. The SRD 5.1 is licensed
under the Creative Commons Attribution 4.0 International License available at ${LICENCE}.</p>
<p>This work includes material from the System Reference Document 5.2.1 (“SRD 5.2.1”) by Wizards of
the Coast LLC, available at ${link("https://www.dndbeyond.com/srd")}. The SRD 5.2.1 is licensed
under the Creative Commons Attribution 4.0 International License, available at ${LICENCE}.</p>
<p>The material was converted to this program's format, with corrections and simplifications.</p>
</footer>`;

const PAGE = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>Workbench · Last Standing</title>
<link rel="icon" href="${HOME}/assets/icon.svg">
${STYLES.map((file) => `<link rel="stylesheet" href="${file}">`).join("\n")}
<script type="module" src="${HOME}/start.js"></script>
<div id="app"><main class="waiting"><h1>Workbench</h1>
<p id="waiting">Loading.</p>
<p>This page needs Safari 17.4, Chrome or Edge 119, Firefox 121, or a later one, with JavaScript on.
It also needs a web server: it cannot start from a file.</p></main></div>
${CREDIT}
</html>
`;

/** Each file's text, by its path under the page's own. */
export function siteFiles(): Map<string, string> {
  const files = new Map([["index.html", PAGE]]);
  const packages = packageFiles();
  const sources = new Set([`${HOME}/start.ts`, `${HOME}/assets/icon.svg`, ...STYLES]);
  for (const source of sources) {
    const folder = posix.dirname(source);
    const relink = (reference: string): string => {
      const isPackage = packages.has(packageFile(reference));
      if (!isPackage && !reference.startsWith(".")) return reference;
      const target = isPackage ? packageFile(reference) : posix.join(folder, reference);
      sources.add(target);
      return `./${posix.relative(`/${folder}`, `/${servedAs(target)}`)}`;
    };
    const text = packages.get(source) ??
      Deno.readTextFileSync(fileURLToPath(new URL(source, ROOT)));
    const code = source.endsWith(".ts") ? stripped(source, text) : text;
    files.set(servedAs(source), /\.[jt]s$/.test(source) ? code.replace(REFERENCE, relink) : code);
  }
  return files;
}

/** Workers know no import maps, so a package's name becomes a path. */
function packageFile(name: string): string {
  return `packages/${name}.js`;
}

/** Static hosts take `.ts` for video. */
function servedAs(source: string): string {
  return source.replace(/\.ts$/, ".js");
}

const earlier = new Map<string, { text: string; code: string }>();

/** Only a file that has changed is stripped again. */
function stripped(source: string, text: string): string {
  if (earlier.get(source)?.text !== text) earlier.set(source, { text, code: withoutTypes(text) });
  return earlier.get(source)!.code;
}

function withoutTypes(code: string): string {
  // It would warn that it is experimental, which is nothing that a user can act on.
  const { emitWarning } = process;
  process.emitWarning = () => {};
  try {
    return stripTypeScriptTypes(code, { mode: "transform" });
  } finally {
    process.emitWarning = emitWarning;
  }
}
