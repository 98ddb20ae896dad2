A save does nothing for a player who is not about to die:
  players: {Boss: rank1, Rean: reanimator, Ann: citizen, Ben: citizen, Cat: citizen, Zed: citizen}
  phases:
    - night:
        - [Rean, save, Ben]
        - [Boss, kill, Ann]
      expect: {died: [Ann]}
