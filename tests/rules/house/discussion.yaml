The day is counted as ever:
  ruleset: nmnl
  house: {options: {discussion: free}}
  players: {Don: don, Max: mafia, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen, Eve: citizen}
  phases:
    - night: []
    - day:
        - [Eve, vote, Ben]
        - [Ann, vote, Ben]
        - [Eve, vote, Cat]  # refused
        - close
        - [Cat, convict]
      expect: {died: [Ben], refused: [2]}
