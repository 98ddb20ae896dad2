The bodyguard takes tonight's poison and dies at once:
  players: {Don: don, Poi: poisoner, Bod: bodyguard, Ann: citizen, Ben: citizen}
  phases:
    - night:
        - [Poi, poison, Ann]
        - [Bod, guard, Ann]
      expect: {died: [Bod]}
    - day: []
    - night: []

Neither the doctor nor the casanova saves him:
  players: {Don: don, Poi: poisoner, Bod: bodyguard, Doc: doctor, Cas: casanova, Thi: thief, Ann: citizen}
  phases:
    - night:
        - [Poi, poison, Ann]
        - [Bod, guard, Ann]
        - [Doc, heal, Bod]
        - [Cas, seduce, Bod]
        - [Don, kill, Bod]
      expect: {died: [Bod]}

He lives if the doctor cancels the poison:
  players: {Don: don, Poi: poisoner, Bod: bodyguard, Doc: doctor, Ann: citizen}
  phases:
    - night:
        - [Poi, poison, Ann]
        - [Bod, guard, Ann]
        - [Doc, heal, Ann]
    - day: []
    - night: []

He reflects an attack and takes the poison in one night:
  players: {Don: don, Max: mafia, Poi: poisoner, Bod: bodyguard, Ann: citizen, Ben: citizen}
  phases:
    - night:
        - [Poi, poison, Ann]
        - [Bod, guard, Ann]
        - [Don, kill, Ann]
      expect: {died: [Max, Bod]}
