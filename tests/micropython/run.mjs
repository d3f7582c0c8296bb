// Runs one module of tests on the MicroPython build that the site ships. Standard input holds the
// files, as JSON. Each case is a call of its own, since MicroPython frees memory only between calls.

import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { loadMicroPython } from "@micropython/micropython-webassembly-pyscript/micropython.mjs";

const python = await loadMicroPython();
for (const [path, text] of Object.entries(JSON.parse(readFileSync(0, "utf8")))) {
  python.FS.mkdirTree(`/${dirname(path)}`);
  python.FS.writeFile(path, text);
}
python.runPython(`import pytest\ncases = pytest.collect(__import__("${process.argv[2]}"))`);
const results = Array.from(python.globals.get("cases"), (run) => run());
const passed = results.filter(Boolean).length;
console.log(`${passed} passed, ${results.length - passed} failed`);
