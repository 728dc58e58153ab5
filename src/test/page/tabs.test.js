import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { zipSync } from "fflate";
import { tabsOf } from "../../page/standalone/tabs.js";

const bytesOf = (name) => readFileSync(`src/test/resources/workbooks/${name}`);
const open = (bytes) => tabsOf(new Blob([bytes]));

test("a workbook's cells stay at their addresses, with the values of its formulas", async () => {
  const [{ name, text }, ...others] = await open(bytesOf("class.xlsx"));
  const rows = text.split("\n");

  assert.deepEqual([name, others], ["Period 3", []]);
  assert.equal(rows[1], ',"Dice lab",,,,,,,');
  assert.match(rows[5], /^,2026-03-02T09:0[56][^,]*,"Lee, Jo",4,6,7,3,20,0.15$/);
});

test("a formula with no value is not taken for nothing", async () => {
  const [{ text }] = await open(bytesOf("formulas-not-worked-out.xlsx"));
  assert.match(text, /"Lee, Jo",4,"=\?",7,3/);
});

test("only the tabs that hold anything are offered", async () => {
  const names = (await open(bytesOf("two-tabs.xlsx"))).map(({ name }) => name);
  assert.deepEqual(names, ["7a", "Class 7B"]);
});

test("other kinds of workbook, damaged ones and large ones are refused", async () => {
  await assert.rejects(open(bytesOf("class.xls")), /\.xls workbook/);
  await assert.rejects(open(bytesOf("class.ods")), /such as \.ods/);
  await assert.rejects(open(bytesOf("class.xlsx").subarray(0, 2000)), /damaged/);
  await assert.rejects(open(zipSync({ "sheet.xml": new Uint8Array(21 << 20) })), /20 MB/);
  await assert.rejects(open(bytesOf("far-corner.xlsx")), /too large/);
});
