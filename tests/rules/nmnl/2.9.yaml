The victim dies the next night:
  players: {Don: don, Poi: poisoner, Ann: citizen, Ben: citizen, Cat: citizen}
  phases:
    - night:
        - [Poi, poison, Ann]
    - day:
        - [Ann, vote, Don]
    - night: []
      expect: {died: [Ann]}

The poison works although the poisoner is dead:
  players: {Don: don, Poi: poisoner, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night:
        - [Poi, poison, Ann]
        - [Don, kill, Poi]
      expect: {died: [Poi]}
    - day: []
    - night: []
      expect: {died: [Ann]}

After night 1 he may again on night 4:
  players: {Don: don, Poi: poisoner, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night:
        - [Poi, poison, Ann]
    - day: []
    - night:
        - [Poi, poison, Ben]  # refused
      expect: {died: [Ann], refused: [0]}
    - day: []
    - night:
        - [Poi, poison, Ben]  # refused
        - [Poi, pass]
      expect: {refused: [0]}
    - day: []
    - night:
        - [Poi, poison, Ben]
    - day: []
    - night: []
      expect: {died: [Ben]}

A victim who is convicted first does not die again:
  players: {Don: don, Poi: poisoner, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night:
        - [Poi, poison, Ann]
    - day:
        - [Ben, vote, Ann]
        - close
        - [Ben, convict]
      expect: {died: [Ann]}
    - night: []
