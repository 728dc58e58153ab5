/** Turns a file into text, and each tab of a workbook into CSV, as the server's storage/Tab and Workbook do. */

/** @import { Tab } from "../lesson/real/types.js" */
import { analyse } from "chardet";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import readWorkbook from "read-excel-file/universal";
import { Failure } from "../api.js";
import { readText } from "../ui/downloads.js";
import { say } from "../ui/sentences.js";

const MOST_BYTES = 4 << 20;
const MOST_UNPACKED = 20 << 20;
const DIGITS_SHOWN = 12;
const FORMULA_WITH_NO_VALUE = /<c (r="\w+")[^>]*><f[^>]*>[^<]*<\/f>(<v ?\/>|<v><\/v>)?<\/c>/g;

/**
 * Those that hold anything.
 * @param {Blob} file
 * @returns {Promise<Tab[]>}
 */
export async function tabsOf(file) {
  checkRoom(MOST_BYTES - file.size);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const start = String.fromCharCode(...bytes.slice(0, 4));
  if (start === "\xd0\xcf\x11\xe0") {
    throw new Failure(
      say("It is an .xls workbook, or one with a password. Save it as .xlsx or CSV, with no password."),
      400,
    );
  }
  if (start !== "PK\x03\x04") {
    // What is not Unicode is most likely what Excel saves in western Europe and the Americas.
    const unicode = analyse(bytes).find(({ name }) => name.startsWith("UTF"))?.name;
    return [{ name: "", text: await readText(file, unicode ?? "windows-1252") }];
  }
  const tabs = await workbook(bytes).catch((problem) => {
    const damaged = say("It is a damaged workbook, or another kind, such as .ods. Save it as .xlsx or CSV.");
    throw problem instanceof Failure ? problem : new Failure(damaged, 400);
  });
  if (!tabs.length) {
    throw new Failure(say("Every tab of it is empty."), 400);
  }
  return tabs;
}

/** @param {number} left */
function checkRoom(left) {
  if (left < 0) {
    throw new Failure(say("It is too large. A workbook is at most 4 MB, and 20 MB when it is unpacked."), 400);
  }
}

/** @param {Uint8Array} bytes */
async function workbook(bytes) {
  let left = MOST_UNPACKED;
  // No part is unpacked past the size that it declares.
  const parts = unzipSync(bytes, {
    filter({ name, originalSize }) {
      left -= originalSize;
      checkRoom(left);
      return /\.(xml|rels)$/.test(name);
    },
  });
  const marked = Object.entries(parts).map(([name, part]) => [name, strToU8(checked(strFromU8(part)))]);
  const sheets = await readWorkbook(new Blob([zipSync(Object.fromEntries(marked), { level: 0 })]));
  return sheets
    .filter(({ data }) => data.some((row) => row.some((cell) => cell !== null)))
    .map(({ sheet, data }) => ({ name: sheet, text: data.map((row) => `${row.map(csvCell).join(",")}\n`).join("") }));
}

/**
 * The library makes room for every cell up to the furthest. And it takes a formula that no spreadsheet has worked out
 * yet for a blank, which would count 0.
 * @param {string} xml
 */
function checked(xml) {
  let width = 0;
  let height = 0;
  for (const [, letters, row] of xml.matchAll(/<c r="([A-Z]+)(\d+)"[^>/]*>/g)) {
    width = Math.max(
      width,
      [...letters].reduce((column, letter) => column * 26 + parseInt(letter, 36) - 9, 0),
    );
    height = Math.max(height, Number(row));
  }
  checkRoom(MOST_UNPACKED - width * height);
  return xml.replace(FORMULA_WITH_NO_VALUE, '<c $1 t="str"><v>=?</v></c>');
}

/** @param {unknown} value */
function csvCell(value) {
  if (value instanceof Date) {
    return value.toISOString();
  }
  if (typeof value === "number") {
    return String(Number(value.toPrecision(DIGITS_SHOWN)));
  }
  return value === null ? "" : `"${String(value).replaceAll('"', '""')}"`;
}
