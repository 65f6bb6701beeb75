-- What the letters of a hand-made level place, unless its mode says otherwise.

---@type Legend
return {
  S = { { kind = "start" } },
  E = { { kind = "exit" } },
  C = { { kind = "coin" } },
  T = { { kind = "teleporter" } },
  K = { { kind = "key" } },
  G = { { kind = "gate" } },
}
