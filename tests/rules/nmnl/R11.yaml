A thief with nothing to block is a third visit:
  players: {Don: don, Doc: doctor, Cas: casanova, Thi: thief, Ann: citizen}
  phases:
    - night:
        - [Doc, heal, Ann]
        - [Cas, seduce, Ann]
        - [Thi, block, Ann]
      expect: {silenced: [Ann]}

So is a poison that falls due:
  players: {Don: don, Doc: doctor, Cas: casanova, Poi: poisoner, Ann: citizen}
  phases:
    - night:
        - [Poi, poison, Ann]
    - day: []
    - night:
        - [Doc, heal, Ann]
        - [Cas, seduce, Ann]
      expect: {silenced: [Ann]}
