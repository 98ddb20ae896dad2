The don's order beats a later one:
  players: {Don: don, Max: mafia, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night:
        - [Max, kill, Ben]
        - [Don, kill, Ann]
        - [Max, kill, Cat]
      expect: {died: [Ann]}

The don's pass is an order:
  players: {Don: don, Max: mafia, Ann: citizen, Ben: citizen, Cat: citizen}
  phases:
    - night:
        - [Max, kill, Ann]
        - [Don, pass]

Else the first mafioso in seat order who named a target decides:
  players: {Max: mafia, Don: don, Moe: mafia, Mel: mafia, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen, Eve: citizen}
  phases:
    - night:
        - [Mel, kill, Ann]
        - [Max, pass]
        - [Moe, kill, Ben]
      expect: {died: [Ben]}

A fellow mafioso may be named, never the don:
  players: {Don: don, Max: mafia, Moe: mafia, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night:
        - [Max, kill, Don]  # refused
        - [Max, kill, Max]  # refused
        - [Max, kill, Moe]
      expect: {died: [Moe], refused: [0, 1]}

The first living mafioso becomes don at once:
  players: {Don: don, Max: mafia, Moe: mafia, Thi: thief, Ann: citizen, Ben: citizen, Cat: citizen}
  phases:
    - night: []
    - day:
        - [Ann, vote, Don]
        - close
        - [Ann, convict]
      expect: {died: [Don]}
    - night:
        - [Moe, kill, Max]  # refused
        - [Moe, kill, Ann]
        - [Thi, block, Max]
      expect: {refused: [0]}
    - day:
        - [Ann, vote, Max]
        - close
        - [Ann, convict]
      expect: {died: [Max], revealed: {Max: don}}

A removed don has a successor too:
  players: {Don: don, Max: mafia, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night:
        - {remove: Don}
        - [Max, kill, Ann]
      expect: {died: [Don, Ann]}
    - day:
        - {remove: Max}
      expect: {died: [Max], revealed: {Max: don}}
  winner: town

Two who die together are shown as they were:
  players: {Don: don, Max: mafia, Moe: mafia, Kil: killer, Ann: citizen, Ben: citizen, Cat: citizen}
  phases:
    - night: []
    - day: []
    - night:
        - [Don, kill, Max]
        - [Kil, kill, Don]
      expect: {died: [Don, Max], revealed: {Don: don, Max: mafia}}
