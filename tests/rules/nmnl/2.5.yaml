The client has no vote and cannot be voted for, for one day:
  players: {Don: don, Cas: casanova, Ann: citizen, Ben: citizen, Cat: citizen}
  phases:
    - night:
        - [Cas, seduce, Ann]
      expect: {silenced: [Ann]}
    - day:
        - [Ann, vote, Don]  # refused
        - [Ann, abstain]  # refused
        - [Don, vote, Ann]  # refused
        - [Ben, vote, Don]
        - close
        - [Ann, convict]  # refused
      expect: {silenced: [], refused: [0, 1, 2, 5]}
    - night: []
      expect: {silenced: []}
    - day:
        - [Ann, vote, Don]
        - [Don, vote, Ann]

The client still carries out his order:
  players: {Don: don, Cas: casanova, Ann: citizen, Ben: citizen, Cat: citizen}
  phases:
    - night:
        - [Cas, seduce, Don]
        - [Don, kill, Ann]
      expect: {died: [Ann], silenced: [Don]}

A casanova who dies tonight still seduces:
  players: {Don: don, Cas: casanova, Ann: citizen, Ben: citizen, Cat: citizen}
  phases:
    - night:
        - [Cas, seduce, Ann]
        - [Don, kill, Cas]
      expect: {died: [Cas], silenced: [Ann]}

A dead client is not announced as seduced:
  players: {Don: don, Cas: casanova, Bod: bodyguard, Max: mafia, Ann: citizen, Ben: citizen}
  phases:
    - night:
        - [Cas, seduce, Max]
        - [Don, kill, Ann]
        - [Bod, guard, Ann]
      expect: {died: [Max], silenced: []}
