The convicted player leaves and the role is announced:
  players: {Don: don, Max: mafia, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night: []
    - day:
        - [Ann, vote, Max]
        - [Ben, vote, Max]
        - close
        - [Ann, convict]
      expect: {died: [Max], revealed: {Max: mafia}}

There is one conviction a day:
  players: {Don: don, Max: mafia, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night: []
    - day:
        - [Ann, vote, Max]
        - close
        - [Ann, convict]
        - close
        - [Ben, vote, Don]  # refused
        - close
        - [Ben, convict]  # refused
      expect: {died: [Max], refused: [4, 6]}
