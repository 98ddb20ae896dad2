With 13 alive there is no trial:
  players: {Don: don, Max: mafia, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen, Eve: citizen, Fay: citizen, Gus: citizen, Hal: citizen, Ivy: citizen, Joe: citizen, Kim: citizen}
  phases:
    - night: []
    - day:
        - [Ann, vote, Max]
        - close
        - [Ben, acquit]  # refused
      expect: {died: [Max], refused: [2]}

With 12 alive there is:
  players: {Don: don, Max: mafia, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen, Eve: citizen, Fay: citizen, Gus: citizen, Hal: citizen, Ivy: citizen, Joe: citizen, Kim: citizen}
  phases:
    - night:
        - [Don, kill, Kim]
      expect: {died: [Kim]}
    - day:
        - [Ann, vote, Max]
        - close
        - [Ben, acquit]

The living are counted when the vote closes:
  players: {Don: don, Max: mafia, Kam: kamikaze, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen, Eve: citizen, Fay: citizen, Gus: citizen, Hal: citizen, Ivy: citizen, Joe: citizen, Kim: citizen}
  phases:
    - night: []
    - day:
        - [Ann, vote, Max]
        - [Kam, boom, Kim]
        - close
        - [Ben, acquit]
      expect: {died: [Kam, Kim]}

After a runoff too:
  players: {Don: don, Max: mafia, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen, Eve: citizen, Fay: citizen, Gus: citizen, Hal: citizen, Ivy: citizen, Joe: citizen, Kim: citizen}
  phases:
    - night: []
    - day:
        - [Ben, vote, Max]
        - [Cat, vote, Don]
        - close
        - [Ben, vote, Max]
        - {remove: Kim}
        - close
        - [Ben, acquit]
      expect: {died: [Kim]}
