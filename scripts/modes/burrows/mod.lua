return { id = "burrows", depends = { "keygate" } }
