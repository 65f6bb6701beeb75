// The watchdog in the WebAssembly, where no timer interrupts a script.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { root, scratch, writeFiles } from "./support.mjs";

const RUNAWAYS = {
  "a bare loop": "while true do end",
  "a loop around pcall": "while true do pcall(function() while true do end end) end",
  "a loop in a coroutine": "coroutine.wrap(function() while true do end end)()",
  "a pattern that backtracks": '("x"):rep(40):find(("x*"):rep(40) .. "y")',
  "a loop of slow calls": 'local text = ("x"):rep(30 << 20) while true do text:upper() end',
  "C that calls only C":
    'table.concat(setmetatable({}, { __index = table.concat }), "", 1, math.maxinteger)',
};

function simulate(code) {
  const mod = writeFiles({
    "runaway.lua": `local mw = require("mazewright")
      local spin = mw.rule({ id = "spin", on_tick = function()
        ${code}
      end })
      mw.mode({ id = "runaway", title = "Runaway", rules = { mw.rules.exit(), spin() } })`,
  });
  const words = [
    "sim",
    "runaway",
    "--ticks=2",
    "--data",
    root,
    "--mods",
    writeFiles({ "mods/README": "" }),
    "--mod",
    mod,
    "--user",
    scratch,
  ];
  const command = [`${root}/tests/ports/web/mazewright.mjs`, ...words];
  return spawnSync(process.execPath, command, { cwd: root, encoding: "utf8" });
}

for (const [name, code] of Object.entries(RUNAWAYS)) {
  test(`${name} is stopped at its line`, () => {
    const { status, stderr } = simulate(code);
    assert.match(stderr, /runaway\.lua:3: stopped after 1\.2 seconds/);
    assert.equal(status, 1);
  });
}

test("endless recursion through C is an error, and not the end of the engine", () => {
  const { status, stderr } = simulate('local function f() ("x"):gsub(".", f) end f()');
  assert.match(stderr, /runaway\.lua:3: .*stack overflow/);
  assert.equal(status, 1);
});
