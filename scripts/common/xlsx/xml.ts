/** As much of XML as a workbook uses. There is no DTD, and so no entity that could swell. */
import { damaged } from "./faults.ts";

/** Names have lost their namespace prefixes. */
export interface Element {
  name: string;
  attributes: Map<string, string>;
  children: Element[];
  text: string;
}

const MOST_DEPTH = 64;
const MOST_ATTRIBUTES = 200;
/** Room for the fullest row that a spreadsheet can have. */
const MOST_DESCENDANTS = 200_000;

const TAG_START = /<\/?([^\s/<>!]+)/y;
const ATTRIBUTE = /\s+([^\s=/<>]+)\s*=\s*(?:"([^"]*)"|'([^']*)')/y;
const TAG_END = /\s*\/?>/y;
const ASIDES = [["<?", "?>"], ["<!--", "-->"], ["<![CDATA[", "]]>"]] as const;
const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };

/** The outermost elements with one of `names`, one at a time, so that no whole sheet is a tree. */
export function* elementsOf(xml: string, ...names: string[]): Generator<Element> {
  const open: Element[] = [];
  let wanted: Element | undefined;
  let descendants = 0;
  let at = 0;
  for (let start = xml.indexOf("<"); start >= 0; start = xml.indexOf("<", at)) {
    const parent = open.at(-1);
    if (wanted && start > at) parent!.text += unescape(xml.slice(at, start));
    if (xml[start + 1] === "?" || xml[start + 1] === "!") {
      const aside = readAside(xml, start);
      if (wanted) parent!.text += aside.text;
      at = aside.end;
      continue;
    }
    const { element, end } = readTag(xml, start);
    at = end;
    const isEndTag = xml[start + 1] === "/";
    if (!isEndTag) {
      if (wanted) parent!.children.push(element);
      else if (names.includes(element.name)) wanted = element;
      descendants = wanted ? descendants + 1 : 0;
      if (open.push(element) > MOST_DEPTH || descendants > MOST_DESCENDANTS) throw damaged();
    }
    if (!isEndTag && xml[end - 2] !== "/") continue;
    const closed = open.pop();
    if (closed?.name !== element.name) throw damaged();
    if (closed !== wanted) continue;
    yield closed;
    [wanted, descendants] = [undefined, 0];
  }
  if (open.length > 0) throw damaged();
}

export function childOf(parent: Element, name: string): Element | undefined {
  return parent.children.find((child) => child.name === name);
}

export function isSet(element: Element | undefined, attribute: string): boolean {
  const value = element?.attributes.get(attribute);
  return value === "1" || value === "true";
}

function readTag(xml: string, start: number): { element: Element; end: number } {
  const name = matchAt(TAG_START, xml, start)?.[1];
  if (name === undefined) throw damaged();
  const attributes = new Map<string, string>();
  let at = TAG_START.lastIndex;
  while (!matchAt(TAG_END, xml, at)) {
    const found = matchAt(ATTRIBUTE, xml, at);
    if (!found || attributes.size === MOST_ATTRIBUTES) throw damaged();
    const value = unescape(found[2] ?? found[3]!);
    if (!found[1]!.startsWith("xmlns")) attributes.set(localName(found[1]!), value);
    at = ATTRIBUTE.lastIndex;
  }
  const element = { name: localName(name), attributes, children: [], text: "" };
  return { element, end: TAG_END.lastIndex };
}

/** A declaration, comment or CDATA section. Only the last has text. */
function readAside(xml: string, start: number): { text: string; end: number } {
  const marks = ASIDES.find(([opening]) => xml.startsWith(opening, start));
  const close = marks ? xml.indexOf(marks[1], start) : -1;
  if (!marks || close < 0) throw damaged();
  const text = marks[1] === "]]>" ? xml.slice(start + marks[0].length, close) : "";
  return { text, end: close + marks[1].length };
}

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

function localName(name: string): string {
  return name.slice(name.indexOf(":") + 1);
}

function unescape(text: string): string {
  if (!text.includes("&")) return text;
  return text.replace(/&(amp|lt|gt|quot|apos|#\d{1,8}|#x[\da-fA-F]{1,8});/g, (_, name: string) => {
    if (name[0] !== "#") return ENTITIES[name]!;
    const code = Number(`0${name.slice(1)}`);
    if (code > 0x10ffff) throw damaged();
    return String.fromCodePoint(code);
  });
}
