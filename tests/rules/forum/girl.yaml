She blocks, with no repeat, and protects from no attack:
  players: {Boss: rank1, Girl: girl, Sheriff: sheriff, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Girl, block, Sheriff]
        - [Sheriff, kill, Ann]
        - [Boss, scare, Ben]
      luck: {silence: [Girl]}
      expect: {silenced: [Sheriff, Ben]}
    - day: []
    - night:
        - [Girl, block, Sheriff]  # refused
        - [Girl, block, Ann]
        - [Boss, kill, Ann]
      expect: {died: [Ann], refused: [0]}
