The dead make no move and cast no vote:
  players: {Boss: rank1, Sheriff: sheriff, Ann: citizen, Ben: citizen, Cat: citizen, Zed: citizen}
  phases:
    - night:
        - [Boss, kill, Sheriff]
      expect: {died: [Sheriff]}
    - day:
        - [Sheriff, red, Boss]  # refused
      expect: {refused: [0]}
    - night:
        - [Sheriff, kill, Boss]  # refused
        - [Sheriff, pass]  # refused
      expect: {refused: [0, 1]}
