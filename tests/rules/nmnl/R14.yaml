The doctor cures a poison that is due, for good:
  players: {Don: don, Poi: poisoner, Doc: doctor, Ann: citizen}
  phases:
    - night:
        - [Poi, poison, Ann]
    - day: []
    - night:
        - [Doc, heal, Ann]
    - day: []
    - night: []

So does the casanova:
  players: {Don: don, Poi: poisoner, Cas: casanova, Ann: citizen}
  phases:
    - night:
        - [Poi, poison, Ann]
    - day: []
    - night:
        - [Cas, seduce, Ann]
      expect: {silenced: [Ann]}

So does the bodyguard, at no cost:
  players: {Don: don, Poi: poisoner, Bod: bodyguard, Ann: citizen}
  phases:
    - night:
        - [Poi, poison, Ann]
    - day: []
    - night:
        - [Bod, guard, Ann]

A blocked doctor does not:
  players: {Don: don, Poi: poisoner, Doc: doctor, Thi: thief, Ann: citizen}
  phases:
    - night:
        - [Poi, poison, Ann]
    - day: []
    - night:
        - [Doc, heal, Ann]
        - [Thi, block, Doc]
      expect: {died: [Ann]}
