The doctor has one serum a game, even a blocked one:
  players: {Boss: rank1, Doc: doctor, Girl: girl, Ann: citizen, Ben: citizen, Zed: citizen}
  ruleset: forum49
  phases:
    - night:
        - [Doc, serum, Ann]
        - [Girl, block, Doc]
    - day: []
    - night: []
    - day:
        - [Boss, blue, Zed]
        - [Doc, blue, Zed]
        - [Girl, blue, Zed]
        - [Ann, blue, Zed]
        - [Ben, blue, Zed]
        - [Zed, blue, Ben]
    - night:
        - [Doc, serum, Ben]  # refused
      expect: {refused: [0]}
