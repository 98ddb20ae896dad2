Mafia on the killer and killer on the don cancel each other:
  players: {Don: don, Max: mafia, Kil: killer, Ann: citizen, Ben: citizen}
  phases:
    - night: []
    - day: []
    - night:
        - [Don, kill, Kil]
        - [Kil, kill, Don]

Any mafioso will do:
  players: {Don: don, Max: mafia, Kil: killer, Ann: citizen, Ben: citizen}
  phases:
    - night: []
    - day: []
    - night:
        - [Don, kill, Kil]
        - [Kil, kill, Max]

A killer who goes elsewhere dies and still kills:
  players: {Don: don, Kil: killer, Ann: citizen, Ben: citizen, Cat: citizen}
  phases:
    - night: []
    - day: []
    - night:
        - [Don, kill, Kil]
        - [Kil, kill, Ann]
      expect: {died: [Kil, Ann]}

An attack on a client still cancels the other:
  players: {Don: don, Kil: killer, Cas: casanova, Ann: citizen, Ben: citizen}
  phases:
    - night: []
    - day: []
    - night:
        - [Don, kill, Kil]
        - [Kil, kill, Don]
        - [Cas, seduce, Kil]
