With no votes there is no suspect:
  players: {Don: don, Ann: citizen, Ben: citizen, Cat: citizen}
  phases:
    - night: []
    - day:
        - [Ann, abstain]
        - close
        - [Ben, convict]  # refused
        - [Ben, vote, Don]  # refused
      expect: {refused: [2, 3]}

A mayor who voted for neither leaves it to a runoff among the tied:
  players: {Don: don, Max: mafia, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen, Eve: citizen}
  phases:
    - night: []
    - day:
        - [Ann, vote, Eve]
        - [Ben, vote, Don]
        - [Cat, vote, Don]
        - [Dan, vote, Max]
        - [Eve, vote, Max]
        - close
        - [Ann, convict]  # refused
        - [Ann, vote, Eve]  # refused
        - [Max, vote, Max]  # refused
        - [Don, vote, Max]
        - close
        - [Ann, convict]
      expect: {died: [Max], refused: [6, 7, 8]}

The mayor breaks the runoff's tie:
  players: {Don: don, Max: mafia, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night: []
    - day:
        - [Ben, vote, Don]
        - [Cat, vote, Max]
        - close
        - [Ben, vote, Don]
        - [Ann, vote, Max]
        - close
        - [Ben, convict]
      expect: {died: [Max]}

There is only one runoff:
  players: {Don: don, Max: mafia, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night: []
    - day:
        - [Ben, vote, Don]
        - [Cat, vote, Max]
        - close
        - [Ben, vote, Don]
        - [Cat, vote, Max]
        - close
        - [Ann, vote, Max]  # refused
        - [Ann, convict]  # refused
      expect: {refused: [6, 7]}

A runoff without votes convicts nobody:
  players: {Don: don, Max: mafia, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen, Eve: citizen, Fay: citizen, Gus: citizen, Hal: citizen, Ivy: citizen, Joe: citizen, Kim: citizen}
  phases:
    - night: []
    - day:
        - [Ben, vote, Don]
        - [Cat, vote, Max]
