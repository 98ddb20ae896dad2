All name one player:
  ruleset: nmnl
  house: {options: {mafia_kill: unanimous}}
  players: {Don: don, Max: mafia, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen, Eve: citizen}
  phases:
    - night:
        - [Don, kill, Ann]
        - [Max, kill, Ann]
      expect: {died: [Ann]}

They name different players:
  ruleset: nmnl
  house: {options: {mafia_kill: unanimous}}
  players: {Don: don, Max: mafia, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen, Eve: citizen}
  phases:
    - night:
        - [Don, kill, Ann]
        - [Max, kill, Ben]

One gives no order, or passes:
  ruleset: nmnl
  house: {options: {mafia_kill: unanimous}}
  players: {Don: don, Max: mafia, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen, Eve: citizen}
  phases:
    - night:
        - [Don, kill, Ann]
    - day: []
    - night:
        - [Max, kill, Ann]
        - [Don, pass]

The dead have no say:
  ruleset: nmnl
  house: {options: {mafia_kill: unanimous}}
  players: {Don: don, Max: mafia, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen, Eve: citizen}
  phases:
    - night:
        - {remove: Max}
        - [Don, kill, Ann]
      expect: {died: [Max, Ann]}

The don still carries it out, so only a block on him stops it:
  ruleset: nmnl
  house: {options: {mafia_kill: unanimous}}
  players: {Don: don, Max: mafia, Tom: thief, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night:
        - [Don, kill, Ann]
        - [Max, kill, Ann]
        - [Tom, block, Don]
    - day: []
    - night:
        - [Don, kill, Ann]
        - [Max, kill, Ann]
        - [Tom, block, Max]
      expect: {died: [Ann]}

A split mafia visits nobody:
  ruleset: nmnl
  house: {options: {mafia_kill: unanimous}}
  players: {Don: don, Max: mafia, Com: commissar, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night:
        - [Don, kill, Ann]
        - [Com, check, Ann]
      expect: {answers: [{to: Com, about: [Ann], answer: not_mafia}]}

A mafioso with no kill has no say:
  ruleset: nmnl
  house: {options: {mafia_kill: unanimous}, roles: {spy: {side: mafia, moves: [{effect: check}]}}}
  players: {Don: don, Spy: spy, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night:
        - [Don, kill, Ann]
      expect: {died: [Ann]}
