return { title = "Probe", version = "1.0", depends = { "tally" }, optional = { "absent" } }
