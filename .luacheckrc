std = "lua54"
max_line_length = 100
exclude_files = { "build/" }

-- A leading underscore marks an argument that a hook's signature requires.
ignore = { "21./_.*", "212/self" }

files["tests/**/*.lua"] = { std = "+busted" }
files["tests/bench/frames/inside.lua"] = { read_globals = { "os.thread_clock" } }
files["tests/bench/editor/main.lua"] = { read_globals = { "os.thread_clock" } }
files["tests/bench/frames/love/"] = { std = "luajit+love" }

-- Type declarations have signatures and no bodies.
files["scripts/types/"] = { unused = false, unused_args = false, ignore = { "241" } }
