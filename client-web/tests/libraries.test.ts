// The browser's stand-ins must give what the programs' libraries give. tests/play/search_test.cpp reads the same cases.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { folded } from "../src/platform/libraries";

test("a search folds case and accents as the app's does", () => {
  for (const line of readFileSync("../tests/cases/folded.jsonl", "utf8").trim().split("\n")) {
    const { text, expect } = JSON.parse(line);
    assert.equal(folded(text), expect);
  }
});
