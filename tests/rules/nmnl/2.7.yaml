Finding the casanova kills her and her client:
  players: {Don: don, Cas: casanova, Jay: jealous, Ann: citizen, Ben: citizen, Cat: citizen}
  phases:
    - night:
        - [Cas, seduce, Ann]
        - [Jay, hunt, Cas]
      expect: {died: [Cas, Ann], silenced: []}

Finding the client kills both too:
  players: {Don: don, Cas: casanova, Jay: jealous, Ann: citizen, Ben: citizen, Cat: citizen}
  phases:
    - night:
        - [Cas, seduce, Ann]
        - [Jay, hunt, Ann]
      expect: {died: [Cas, Ann]}

A casanova at home dies alone:
  players: {Don: don, Cas: casanova, Jay: jealous, Ann: citizen, Ben: citizen}
  phases:
    - night:
        - [Jay, hunt, Cas]
      expect: {died: [Cas]}

A blocked casanova has no client:
  players: {Don: don, Cas: casanova, Jay: jealous, Thi: thief, Ann: citizen, Ben: citizen}
  phases:
    - night:
        - [Cas, seduce, Ann]
        - [Thi, block, Cas]
        - [Jay, hunt, Ann]
      expect: {silenced: []}
    - day: []
    - night:
        - [Cas, seduce, Ann]
        - [Thi, block, Cas]
        - [Jay, hunt, Cas]
      expect: {died: [Cas]}

A casanova who fails against the doctor has no client:
  players: {Don: don, Cas: casanova, Jay: jealous, Doc: doctor, Ann: citizen, Ben: citizen}
  phases:
    - night:
        - [Cas, seduce, Ann]
        - [Doc, heal, Ann]
        - [Jay, hunt, Cas]
      expect: {died: [Cas], silenced: []}

Anyone else is safe:
  players: {Don: don, Cas: casanova, Jay: jealous, Ann: citizen, Ben: citizen}
  phases:
    - night:
        - [Cas, seduce, Ann]
        - [Jay, hunt, Don]
      expect: {silenced: [Ann]}
