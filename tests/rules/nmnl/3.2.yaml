With no third visit both fail:
  players: {Don: don, Doc: doctor, Cas: casanova, Ann: citizen, Ben: citizen}
  phases:
    - night:
        - [Doc, heal, Ann]
        - [Cas, seduce, Ann]
      expect: {silenced: []}

Also when the doctor heals himself:
  players: {Don: don, Doc: doctor, Cas: casanova, Ann: citizen, Ben: citizen}
  phases:
    - night:
        - [Doc, heal, Doc]
        - [Cas, seduce, Doc]
      expect: {silenced: []}

An attack is a third visit:
  players: {Don: don, Doc: doctor, Cas: casanova, Ann: citizen, Ben: citizen}
  phases:
    - night:
        - [Doc, heal, Ann]
        - [Cas, seduce, Ann]
        - [Don, kill, Ann]
      expect: {silenced: [Ann]}

So is either name of the journalist's:
  players: {Don: don, Doc: doctor, Cas: casanova, Jou: journalist, Ann: citizen, Ben: citizen}
  phases:
    - night:
        - [Doc, heal, Ann]
        - [Cas, seduce, Ann]
        - [Jou, compare, Ben, Ann]
      expect: {silenced: [Ann]}

So is the jealous, who then finds her client:
  players: {Don: don, Doc: doctor, Cas: casanova, Jay: jealous, Ann: citizen, Ben: citizen}
  phases:
    - night:
        - [Doc, heal, Ann]
        - [Cas, seduce, Ann]
        - [Jay, hunt, Ann]
      expect: {died: [Cas, Ann]}

A void order is no third visit:
  players: {Don: don, Doc: doctor, Cas: casanova, Thi: thief, Ann: citizen, Ben: citizen}
  phases:
    - night:
        - [Doc, heal, Ann]
        - [Cas, seduce, Ann]
        - [Don, kill, Ann]
        - [Thi, block, Don]
      expect: {silenced: []}

Nor is a mafioso's order that does not stand:
  players: {Don: don, Max: mafia, Doc: doctor, Cas: casanova, Ann: citizen, Ben: citizen}
  phases:
    - night:
        - [Doc, heal, Ann]
        - [Cas, seduce, Ann]
        - [Max, kill, Ann]
        - [Don, pass]
      expect: {silenced: []}

A blocked doctor does not meet her:
  players: {Don: don, Doc: doctor, Cas: casanova, Thi: thief, Ann: citizen}
  phases:
    - night:
        - [Doc, heal, Ann]
        - [Cas, seduce, Ann]
        - [Thi, block, Doc]
      expect: {silenced: [Ann]}
