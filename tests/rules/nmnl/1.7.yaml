Orders are given at night only:
  players: {Don: don, Com: commissar, Ann: citizen, Ben: citizen, Cat: citizen}
  phases:
    - night: []
    - day:
        - [Don, kill, Ann]  # refused
        - [Com, check, Don]  # refused
        - [Ann, pass]  # refused
      expect: {refused: [0, 1, 2]}

A role has only its own verb:
  players: {Don: don, Com: commissar, Ann: citizen, Ben: citizen, Cat: citizen}
  phases:
    - night:
        - [Com, kill, Don]  # refused
        - [Ann, check, Don]  # refused
        - [Don, heal, Ann]  # refused
        - [Ann, red, Don]  # refused
      expect: {refused: [0, 1, 2, 3]}
