He saves one, not himself, with no repeat:
  players: {Boss: rank1, Rean: reanimator, Ann: citizen, Ben: citizen, Cat: citizen, Zed: citizen}
  phases:
    - night:
        - [Boss, kill, Ann, Ben]
        - [Rean, save, Rean]  # refused
        - [Rean, save, Ann]
      expect: {died: [Ben], refused: [1]}
    - day: []
    - night:
        - [Boss, kill, Ann]
        - [Rean, save, Ann]  # refused
      expect: {died: [Ann], refused: [1]}

"reanimator + avenger: what the death set off stays":
  players: {Boss: rank1, Rean: reanimator, Avenger: avenger, Sheriff: sheriff, Ann: citizen, Zed: citizen}
  phases:
    - night:
        - [Sheriff, kill, Avenger]
        - [Rean, save, Avenger]
      expect: {died: [Sheriff]}

"reanimator + girl: blocked, he is not called":
  players: {Boss: rank1, Rean: reanimator, Girl: girl, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Boss, kill, Ann]
        - [Girl, block, Rean]
        - [Rean, save, Ann]
      expect: {died: [Ann]}
