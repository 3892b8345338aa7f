/** The README and the manual, read as far as their tests need. */
import { join } from "node:path";
import { ROOT } from "./system.ts";

const FENCED = /^( *)```(.*)\n([^]*?)^\1```$/gm;

export function pages() {
  const names = [...Deno.readDirSync(join(ROOT, "docs"))].map(({ name }) => `docs/${name}`);
  return ["README.md", ...names.filter((name) => name.endsWith(".md")).sort()]
    .map((name) => ({ name, text: Deno.readTextFileSync(join(ROOT, name)) }));
}

/** A fence names its language, then perhaps the kind of file that it shows, and that file's name. */
export function blocksOf(markdown: string) {
  return [...markdown.matchAll(FENCED)].map(([, indent, info, body]) => {
    const [language = "", kind, file] = info!.split(" ");
    return { language, kind, file, text: body!.replace(new RegExp(`^${indent}`, "gm"), "") };
  });
}

/** The commands of a block. In a `console` block, each has the lines that are shown below it. */
export function commandsOf({ language, text }: { language: string; text: string }) {
  const commands: { line: string; shown: string[] }[] = [];
  for (const line of text.replace(/\\\n\s*/g, "").trimEnd().split("\n")) {
    if (language !== "console") {
      if (!/^\s*(#|$)/.test(line)) commands.push({ line, shown: [] });
    } else if (line.startsWith("$ ")) commands.push({ line: line.slice(2), shown: [] });
    else if (commands.length === 0) throw new Error(`no command printed "${line}"`);
    else commands.at(-1)!.shown.push(line);
  }
  return commands;
}

/** Whether `output` has those lines, one after the other. `...` stands for lines, or part of one. */
export function shows(output: string, shown: string[]) {
  const pattern = shown.map((line) =>
    line === "..." ? "(?:.*\n)*?" : `${line.split("...").map(RegExp.escape).join(".*")} *\n`
  );
  return new RegExp(`^${pattern.join("")}`, "m").test(output);
}

export function relativeLinksOf(markdown: string) {
  const prose = markdown.replace(FENCED, "").replace(/`[^`]*`/g, "");
  return [...prose.matchAll(/\]\(([^)\s]+)\)|\b(?:src|href)="([^"]+)"/g)]
    .map(([, link, attribute]) => link ?? attribute!)
    .filter((link) => !/^[a-z]+:/.test(link));
}

/** As GitHub makes them from the headings. */
export function anchorsOf(markdown: string) {
  return [...markdown.replace(FENCED, "").matchAll(/^#+ (.*)/gm)]
    .map(([, heading]) => heading!.toLowerCase().replace(/[^\p{L}\d _-]/gu, "").replace(/ /g, "-"));
}
