The doctor cancels tonight's poison:
  players: {Don: don, Poi: poisoner, Doc: doctor, Ann: citizen}
  phases:
    - night:
        - [Poi, poison, Ann]
        - [Doc, heal, Ann]
    - day: []
    - night: []

So does the casanova:
  players: {Don: don, Poi: poisoner, Cas: casanova, Ann: citizen}
  phases:
    - night:
        - [Poi, poison, Ann]
        - [Cas, seduce, Ann]
    - day: []
    - night: []

The poisoner is their third visit:
  players: {Don: don, Poi: poisoner, Doc: doctor, Cas: casanova, Ann: citizen}
  phases:
    - night:
        - [Poi, poison, Ann]
        - [Cas, seduce, Ann]
        - [Doc, heal, Ann]
      expect: {silenced: [Ann]}
    - day: []
    - night: []

The thief has no effect on the poisoner:
  players: {Don: don, Poi: poisoner, Thi: thief, Ann: citizen, Ben: citizen}
  phases:
    - night:
        - [Poi, poison, Ann]
        - [Thi, block, Poi]
    - day: []
    - night:
        - [Thi, block, Poi]
      expect: {died: [Ann]}
