import { Buffer } from "node:buffer";
import { deflateRawSync } from "node:zlib";

/** An archive whose headers all claim one byte, and which has no directory. */
export function zip(files: Record<string, string>, { padding = 0 } = {}) {
  return new Uint8Array(Buffer.concat(
    Object.entries(files).flatMap(([name, text]) => {
      const packed = Buffer.concat([deflateRawSync(text), Buffer.alloc(padding)]);
      const header = Buffer.alloc(30);
      header.write("PK\x03\x04");
      header.writeUInt16LE(8, 8);
      header.writeUInt32LE(packed.length, 18);
      header.writeUInt32LE(1, 22);
      header.writeUInt16LE(name.length, 26);
      return [header, Buffer.from(name), packed];
    }),
  ));
}

/** The parts of a workbook with one sheet. Each argument is XML for the inside of its part. */
export function parts(rows: string, { strings = "", styles = "", book = "", state = "" } = {}) {
  const links = Object.entries({ worksheet: "/xl/s", sharedStrings: "t", styles: "u" })
    .map(([type, to]) => `<Relationship Id="${type}" Type="x/${type}" Target="${to}.xml"/>`);
  return {
    "xl/workbook.xml":
      `<workbook>${book}<sheets><sheet name="One" ${state} r:id="worksheet"/></sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${links.join("")}</Relationships>`,
    "xl/s.xml": `<?xml version="1.0"?><worksheet><sheetData>${rows}</sheetData></worksheet>`,
    "xl/t.xml": `<sst>${strings}</sst>`,
    "xl/u.xml": `<styleSheet>${styles}</styleSheet>`,
  };
}
