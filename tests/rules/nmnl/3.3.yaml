The doctor does not save the casanova from the jealous:
  players: {Don: don, Doc: doctor, Cas: casanova, Jay: jealous, Ann: citizen, Ben: citizen}
  phases:
    - night:
        - [Cas, seduce, Ann]
        - [Jay, hunt, Cas]
        - [Doc, heal, Cas]
      expect: {died: [Cas, Ann]}
