// Makes a tiny `.xlsx` file, which is a zip archive of XML.

import { gzipSync } from "node:zlib";

const MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main";
const RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const PACKAGE = "http://schemas.openxmlformats.org/package/2006/relationships";

/** The fields that a file's own header and its entry in the directory both have. */
function description(name: string, content: Buffer): Buffer {
  const fields = Buffer.alloc(26);
  fields.writeUInt16LE(20, 0);
  // A gzip stream ends with the checksum that zip needs, and then the length.
  gzipSync(content).subarray(-8, -4).copy(fields, 10);
  fields.writeUInt32LE(content.length, 14);
  fields.writeUInt32LE(content.length, 18);
  fields.writeUInt16LE(name.length, 22);
  return fields;
}

function zip(parts: Record<string, string>): Buffer {
  let body = Buffer.alloc(0);
  let directory = Buffer.alloc(0);
  for (const [name, text] of Object.entries(parts)) {
    const content = Buffer.from(text);
    const fields = description(name, content);
    const place = Buffer.alloc(14);
    place.writeUInt32LE(body.length, 10);
    const entry = [Buffer.from("PK\x01\x02\x14\x00"), fields, place, Buffer.from(name)];
    directory = Buffer.concat([directory, ...entry]);
    body = Buffer.concat([body, Buffer.from("PK\x03\x04"), fields, Buffer.from(name), content]);
  }
  const end = Buffer.alloc(22);
  end.write("PK\x05\x06");
  end.writeUInt16LE(Object.keys(parts).length, 8);
  end.writeUInt16LE(Object.keys(parts).length, 10);
  end.writeUInt32LE(directory.length, 12);
  end.writeUInt32LE(body.length, 16);
  return Buffer.concat([body, directory, end]);
}

function relationship(type: string, target: string): string {
  const only = `<Relationship Id="one" Type="${RELATIONS}/${type}" Target="${target}"/>`;
  return `<Relationships xmlns="${PACKAGE}">${only}</Relationships>`;
}

export function workbook(rows: string[][]): Buffer {
  const cell = (text: string): string => `<c t="inlineStr"><is><t>${text}</t></is></c>`;
  const cells = rows.map((row) => `<row>${row.map(cell).join("")}</row>`).join("");
  const sheets = `<sheets><sheet name="Scores" sheetId="1" r:id="one"/></sheets>`;
  return zip({
    "_rels/.rels": relationship("officeDocument", "xl/workbook.xml"),
    "xl/workbook.xml": `<workbook xmlns="${MAIN}" xmlns:r="${RELATIONS}">${sheets}</workbook>`,
    "xl/_rels/workbook.xml.rels": relationship("worksheet", "worksheets/sheet1.xml"),
    "xl/worksheets/sheet1.xml": `<worksheet xmlns="${MAIN}"><sheetData>${cells}</sheetData></worksheet>`,
  });
}
