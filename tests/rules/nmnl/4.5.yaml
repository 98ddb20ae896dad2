One vote each, for another living player:
  players: {Don: don, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night:
        - [Don, kill, Dan]
      expect: {died: [Dan]}
    - day:
        - [Ann, vote, Ann]  # refused
        - [Ann, vote, Dan]  # refused
        - [Dan, vote, Don]  # refused
        - [Ann, vote, Don]
      expect: {refused: [0, 1, 2]}
