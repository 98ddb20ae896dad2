A citizen has no move but may pass:
  players: {Don: don, Ann: citizen, Ben: citizen, Cat: citizen}
  phases:
    - night:
        - [Ann, kill, Don]  # refused
        - [Ann, boom, Don]  # refused
        - [Ann, pass]
      expect: {refused: [0, 1]}
