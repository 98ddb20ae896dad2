A vote can be changed, and cannot name oneself:
  players: {Boss: rank1, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen, Zed: citizen}
  phases:
    - night: []
    - day:
        - [Ann, red, Ben]
        - [Ann, red, Cat]
        - [Ann, red, Ann]  # refused
        - [Ann, blue, Ann]  # refused
        - [Boss, blue, Zed]
        - [Ben, blue, Zed]
        - [Cat, blue, Zed]
        - [Dan, blue, Zed]
        - [Zed, blue, Dan]
      expect: {died: [Cat], refused: [2, 3]}
