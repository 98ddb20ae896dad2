He has no order:
  players: {Boss: rank1, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen, Zed: citizen}
  phases:
    - night:
        - [Ann, kill, Ben]  # refused
        - [Ann, check, Ben]  # refused
        - [Ann, copy, mafia, kill, Ben]  # refused
        - [Ann, pass]
      expect: {refused: [0, 1, 2]}
