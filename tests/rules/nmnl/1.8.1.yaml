The suspect is tried and may be acquitted:
  players: {Don: don, Ann: citizen, Ben: citizen, Cat: citizen}
  phases:
    - night: []
    - day:
        - [Ann, vote, Don]
        - [Ben, vote, Don]
        - [Cat, vote, Don]
        - close
        - [Ann, acquit]
        - [Ben, acquit]
        - [Cat, convict]

There are no trial votes before the ballot closes:
  players: {Don: don, Ann: citizen, Ben: citizen, Cat: citizen}
  phases:
    - night: []
    - day:
        - [Ann, vote, Don]
        - [Ben, convict]  # refused
        - [Cat, acquit]  # refused
      expect: {refused: [1, 2]}
