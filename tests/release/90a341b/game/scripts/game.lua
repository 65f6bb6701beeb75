return { id = "crypt", title = "The Crypt", modes = { "crypt", "keygate" } }
