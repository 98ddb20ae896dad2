The jealous who is the client lives and stays seduced:
  players: {Don: don, Cas: casanova, Jay: jealous, Ann: citizen, Ben: citizen}
  phases:
    - night:
        - [Cas, seduce, Jay]
        - [Jay, hunt, Cas]
      expect: {died: [Cas], silenced: [Jay]}

A jealous client who looks elsewhere finds nothing:
  players: {Don: don, Cas: casanova, Jay: jealous, Ann: citizen, Ben: citizen}
  phases:
    - night:
        - [Cas, seduce, Jay]
        - [Jay, hunt, Ann]
      expect: {silenced: [Jay]}
