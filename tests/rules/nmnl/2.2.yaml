The mafia kills one player a night:
  players: {Don: don, Max: mafia, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night:
        - [Don, kill, Ann]
        - [Max, kill, Ben]
      expect: {died: [Ann]}
