The bodyguard neither stops nor reflects the jealous:
  players: {Don: don, Cas: casanova, Jay: jealous, Bod: bodyguard, Ann: citizen, Ben: citizen}
  phases:
    - night:
        - [Cas, seduce, Ann]
        - [Jay, hunt, Ann]
        - [Bod, guard, Ann]
      expect: {died: [Cas, Ann]}

Nor when he guards her:
  players: {Don: don, Cas: casanova, Jay: jealous, Bod: bodyguard, Ann: citizen}
  phases:
    - night:
        - [Jay, hunt, Cas]
        - [Bod, guard, Cas]
      expect: {died: [Cas]}
