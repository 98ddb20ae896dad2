The killer acts on even nights:
  players: {Don: don, Kil: killer, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night:
        - [Kil, kill, Ann]  # refused
      expect: {refused: [0]}
    - day: []
    - night:
        - [Kil, kill, Ann]
      expect: {died: [Ann]}
    - day: []
    - night:
        - [Kil, kill, Ben]  # refused
        - [Kil, pass]
      expect: {refused: [0]}
    - day: []
    - night:
        - [Kil, kill, Ben]
      expect: {died: [Ben]}

He wins alone:
  players: {Don: don, Kil: killer, Ann: citizen}
  phases:
    - night:
        - [Don, kill, Ann]
      expect: {died: [Ann]}
    - day: []
    - night:
        - [Kil, kill, Don]
      expect: {died: [Don]}
  winner: killer
