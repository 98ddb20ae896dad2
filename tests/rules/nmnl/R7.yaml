A blocked self-heal starts the wait:
  players: {Don: don, Doc: doctor, Thi: thief, Ann: citizen}
  phases:
    - night:
        - [Doc, heal, Doc]
        - [Thi, block, Doc]
    - day: []
    - night:
        - [Doc, heal, Doc]  # refused
      expect: {refused: [0]}

A cancelled poison starts the wait:
  players: {Don: don, Doc: doctor, Poi: poisoner, Ann: citizen}
  phases:
    - night:
        - [Poi, poison, Ann]
        - [Doc, heal, Ann]
    - day: []
    - night:
        - [Poi, poison, Ann]  # refused
      expect: {refused: [0]}

An order that was changed or withdrawn does not:
  players: {Don: don, Doc: doctor, Poi: poisoner, Ann: citizen}
  phases:
    - night:
        - [Doc, heal, Doc]
        - [Doc, heal, Ann]
        - [Poi, poison, Ann]
        - [Poi, pass]
    - day: []
    - night:
        - [Doc, heal, Doc]
        - [Poi, poison, Ann]

Nor does one that was dropped:
  players: {Don: don, Poi: poisoner, Kam: kamikaze, Ann: citizen, Ben: citizen, Cat: citizen}
  phases:
    - night:
        - [Poi, poison, Ann]
        - [Kam, boom, Ann]
      expect: {died: [Kam, Ann]}
    - day: []
    - night:
        - [Poi, poison, Ben]
