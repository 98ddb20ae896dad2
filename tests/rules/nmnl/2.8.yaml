The mayor's vote breaks a tie:
  players: {Don: don, Max: mafia, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  mayor: Ben
  phases:
    - night: []
    - day:
        - [Ann, vote, Don]
        - [Ben, vote, Max]
        - close
        - [Ann, convict]
      expect: {died: [Max]}

The mayor's vote is one vote otherwise:
  players: {Don: don, Max: mafia, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  mayor: Ben
  phases:
    - night: []
    - day:
        - [Ann, vote, Max]
        - [Cat, vote, Max]
        - [Ben, vote, Don]
        - close
        - [Ann, convict]
      expect: {died: [Max]}
