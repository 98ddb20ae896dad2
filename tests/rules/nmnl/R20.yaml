The majority of the votes cast decides, whatever the mayor says:
  players: {Don: don, Max: mafia, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night: []
    - day:
        - [Ann, vote, Max]
        - close
        - [Ann, acquit]
        - [Ben, convict]
        - [Cat, convict]
      expect: {died: [Max]}

The suspect has no vote, and nobody changes theirs:
  players: {Don: don, Max: mafia, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night: []
    - day:
        - [Ann, vote, Max]
        - close
        - [Max, acquit]  # refused
        - [Ben, convict]
        - [Ben, acquit]  # refused
        - [Cat, vote, Don]  # refused
      expect: {died: [Max], refused: [2, 4, 5]}

A tie goes the mayor's way:
  players: {Don: don, Max: mafia, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night: []
    - day:
        - [Ann, vote, Max]
        - close
        - [Ann, acquit]
        - [Ben, convict]
    - night: []
    - day:
        - [Ann, vote, Max]
        - close
        - [Ann, convict]
        - [Ben, acquit]
      expect: {died: [Max]}

And to acquittal if the mayor did not vote:
  players: {Don: don, Max: mafia, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night: []
    - day:
        - [Ann, vote, Max]
        - close
        - [Ben, convict]
        - [Cat, acquit]
    - night: []
    - day:
        - [Ben, vote, Ann]
        - close
        - [Ben, convict]
        - [Cat, acquit]
    - night: []
    - day:
        - [Ann, vote, Max]
