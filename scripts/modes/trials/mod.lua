return { id = "trials", depends = { "race" } }
