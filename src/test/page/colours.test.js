import assert from "node:assert/strict";
import { test } from "node:test";
import { colourNamed, coloursOf } from "../../page/drawings/colours.js";

// A few of the names that a browser knows. It has no "lightred".
const KNOWN = ["red", "darkred", "blue", "lightblue", "brown", "gray", "white", "transparent"];
globalThis.CSS = { supports: (_, name) => KNOWN.includes(name) };

test("a colour is known by its English or its Spanish name", () => {
  const named = {
    red: ["Red", "rojo", "ROJA", "rojas", "rojo claro"],
    darkred: ["dark red", "rojas oscuras"],
    blue: ["azul", "azules"],
    lightblue: ["light blue", "Azul claro"],
    brown: ["marrón", "marrones", "café"],
    gray: ["gris", "grises"],
    white: ["blanca"],
  };
  for (const [colour, labels] of Object.entries(named)) {
    labels.forEach((label) => assert.equal(colourNamed(label), colour, label));
  }
});

test("other words name no colour", () => {
  for (const label of ["cara", "transparent", "rojo+azul", "rojo y azul", "azulejo", "claro", "7", ""]) {
    assert.equal(colourNamed(label), undefined, label);
  }
});

test("no two labels of a spinner share a colour, and a label that comes twice has one", () => {
  const labels = Array.from({ length: 24 }, (_, i) => `Team ${i}`);
  assert.equal(new Set(coloursOf(labels)).size, 24);
  const [first, , third] = coloursOf(["win", "lose", "win"]);
  assert.equal(first, third);
});
