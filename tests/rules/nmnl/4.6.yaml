A vote cannot be changed:
  players: {Don: don, Max: mafia, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night: []
    - day:
        - [Ann, vote, Max]
        - [Ann, vote, Don]  # refused
        - [Ann, abstain]  # refused
        - [Ben, abstain]
        - [Ben, vote, Don]  # refused
        - close
        - [Ann, convict]
      expect: {died: [Max], refused: [1, 2, 4]}
