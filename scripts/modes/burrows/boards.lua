-- The twenty boards. `tiles` lie face down for each key, and `rivals` of those are as far as the
-- key is from where its scent is first met. A board that brings something new has a `lesson`.

-- stylua: ignore
return {
  { room = "The Pantry", title = "First Whiff", size = 2, tiles = 4, waste = 0, shows = "answers",
    lesson = "The key is under a face-down tile on the golden ring. Walk, and the ring moves." },
  { title = "Crumbs", size = 3, tiles = 9, rivals = 3, shows = "answers",
    lesson = "The number is how many tiles away the key is. Scent goes straight over walls." },
  { title = "Your Own Nose", size = 3, tiles = 7, rivals = 2, loops = 1,
    lesson = "Tiles no longer turn by themselves. Which one stays on the ring at every step?" },
  { title = "The Long Shelf", size = 4, tiles = 14, rivals = 4, loops = 3 },

  { room = "The Cellar", title = "Two Locks", size = 4, gates = 2, tiles = 6, loops = 1,
    lesson = "Each gate lets through the scent of the next key." },
  { title = "Behind the Barrels", size = 5, gates = 2, tiles = 10, rivals = 3, loops = 4 },
  { title = "The Drain", size = 4, tiles = 10, rivals = 3, loops = 1, tunnels = 1,
    lesson = "A tunnel joins the two holes with one letter, and takes a single step." },
  { title = "Old Pipes", size = 5, tiles = 20, rivals = 5, loops = 4, tunnels = 2 },

  { room = "The Kitchen", title = "Let It Sleep", size = 4, tiles = 9, rivals = 3, loops = 3,
    cats = 1,
    lesson = "The key will wake the cat. It takes one step for each of yours, so keep ahead." },
  { title = "Round the Table", size = 4, tiles = 9, rivals = 3, loops = 6, cats = 1, detour = 2,
    lesson = "When the cat is in your way, lead it round a loop. Paw prints show its way." },
  { title = "The Mousehole", size = 5, tiles = 14, rivals = 3, loops = 6, tunnels = 1,
    cats = 1, detour = 2,
    lesson = "The cat cannot follow you into a tunnel, or through the last gate." },
  { title = "Supper Time", size = 5, gates = 2, tiles = 10, rivals = 2, loops = 9,
    cats = 1, detour = 3 },

  { room = "The Garden", title = "A Breeze", size = 3, tiles = 5, loops = 1, shows = "numbers",
    lesson = "The wind has blown the ring away. Count the tiles yourself." },
  { title = "The Cabbage Patch", size = 5, gates = 2, tiles = 6, rivals = 3, loops = 4,
    shows = "numbers" },
  { title = "Molehills", size = 5, tiles = 9, rivals = 4, loops = 4, tunnels = 2,
    shows = "numbers" },
  { title = "Next Door's Tom", size = 6, gates = 2, tiles = 7, rivals = 2, loops = 12,
    cats = 1, detour = 4, shows = "numbers" },

  { room = "The Barn", title = "Three Bolts", size = 6, gates = 3, tiles = 11, rivals = 2,
    loops = 7, tunnels = 1 },
  { title = "The Twins", size = 5, tiles = 16, rivals = 4, loops = 12, cats = 2, detour = 2,
    lesson = "Two cats. Once both are behind you, they are no worse than one." },
  { title = "The Hayloft", size = 6, gates = 2, tiles = 16, rivals = 2, loops = 14, tunnels = 2,
    cats = 2, detour = 3 },
  { title = "Home for Winter", size = 6, gates = 3, tiles = 7, rivals = 2, loops = 16, tunnels = 1,
    cats = 2, detour = 4 },
}
