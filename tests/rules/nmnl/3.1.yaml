Mafia and killer on one player cancel each other:
  players: {Don: don, Kil: killer, Ann: citizen, Ben: citizen, Cat: citizen}
  phases:
    - night: []
    - day: []
    - night:
        - [Don, kill, Ann]
        - [Kil, kill, Ann]

So the bodyguard has nothing to reflect:
  players: {Don: don, Kil: killer, Bod: bodyguard, Ann: citizen, Ben: citizen}
  phases:
    - night: []
    - day: []
    - night:
        - [Don, kill, Ann]
        - [Kil, kill, Ann]
        - [Bod, guard, Ann]

An attack that the commissar cancels still cancels the killer's:
  players: {Don: don, Kil: killer, Com: commissar, Ann: citizen, Ben: citizen}
  phases:
    - night: []
    - day: []
    - night:
        - [Don, kill, Ann]
        - [Kil, kill, Ann]
        - [Com, check, Ann]
      expect: {answers: [{to: Com, about: [Ann], answer: null}]}

A void attack cancels nothing:
  players: {Don: don, Kil: killer, Thi: thief, Ann: citizen, Ben: citizen}
  phases:
    - night: []
    - day: []
    - night:
        - [Don, kill, Ann]
        - [Kil, kill, Ann]
        - [Thi, block, Don]
      expect: {died: [Ann]}
