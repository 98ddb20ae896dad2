The game starts with a night, and a day follows it:
  players: {Boss: rank1, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen, Zed: citizen}
  phases:
    - night:
        - [Ann, red, Boss]  # refused
        - [Boss, kill, Ben]
      expect: {died: [Ben], refused: [0]}
    - day:
        - [Boss, kill, Ann]  # refused
        - [Ann, pass]  # refused
        - [Ann, red, Boss]
      expect: {died: [Boss], refused: [0, 1]}
  winner: town
