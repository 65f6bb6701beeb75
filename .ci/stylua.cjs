// Usage: node stylua.cjs [--check] FILE...
// A command line for StyLua's npm package, for machines whose `stylua` was built for Lua 5.1 alone,
// as conda-forge's is.
const fs = require("node:fs");
const path = require("node:path");
const stylua = require("@johnnymorganz/stylua");

const settings = fs.readFileSync(path.join(__dirname, "..", ".stylua.toml"), "utf8");
const choices = {
  syntax: stylua.LuaVersion,
  indent_type: stylua.IndentType,
  collapse_simple_statement: stylua.CollapseSimpleStatement,
};

// formatCode consumes its configuration, so each file needs a new one.
function configuration() {
  const config = stylua.Config.new();
  for (const [, name, value] of settings.matchAll(/^(\w+) = (.*)$/gm)) {
    config[name] = choices[name] ? choices[name][JSON.parse(value)] : JSON.parse(value);
  }
  return config;
}

const checking = process.argv[2] === "--check";
for (const file of process.argv.slice(2).filter((word) => !word.startsWith("--"))) {
  try {
    const code = fs.readFileSync(file, "utf8");
    const formatted = stylua.formatCode(
      code,
      configuration(),
      null,
      stylua.OutputVerification.None,
    );
    if (formatted === code) continue;
    if (checking) throw "not formatted; run ./run format";
    fs.writeFileSync(file, formatted);
  } catch (error) {
    console.error(`${file}: ${error}`);
    process.exitCode = 1;
  }
}
