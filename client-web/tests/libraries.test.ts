// The browser's stand-ins must give what the programs' libraries give. tests/play/search_test.cpp reads the same cases.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { escaped, folded } from "../src/platform/libraries";

test("a search folds case and accents as the app's does", () => {
  for (const line of readFileSync("../tests/cases/folded.jsonl", "utf8").trim().split("\n")) {
    const { text, expect } = JSON.parse(line);
    assert.equal(folded(text), expect);
  }
});

test("a link escapes all but letters and digits, as the app's does", () => {
  assert.equal(escaped("añ-o_1.!~*'() &"), "a%C3%B1%2Do%5F1%2E%21%7E%2A%27%28%29%20%26");
});
