std = "lua54"
max_line_length = 100
read_globals = { "ui", "world" }
-- A handler's arguments are fixed, whether or not it needs them.
unused_args = false
not_globals = { "io", "os", "debug", "package", "load", "loadfile", "dofile", "collectgarbage" }
exclude_files = { "stock/editor/mudlark.lua", "build", "node_modules" }
