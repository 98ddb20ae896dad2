A target is another living player:
  players: {Don: don, Com: commissar, Cas: casanova, Bod: bodyguard, Thi: thief, Ann: citizen}
  phases:
    - night:
        - [Don, kill, Ann]
        - [Com, check, Com]  # refused
        - [Cas, seduce, Cas]  # refused
        - [Bod, guard, Bod]  # refused
        - [Thi, block, Thi]  # refused
        - [Don, kill, Don]  # refused
      expect: {died: [Ann], refused: [1, 2, 3, 4, 5]}
    - day: []
    - night:
        - [Don, kill, Ann]  # refused
        - [Com, check, Ann]  # refused
        - [Ann, pass]  # refused
      expect: {refused: [0, 1, 2]}

The journalist names two others:
  players: {Don: don, Jou: journalist, Ann: citizen, Ben: citizen}
  phases:
    - night:
        - [Jou, compare, Ann, Ann]  # refused
        - [Jou, compare, Jou, Ann]  # refused
        - [Jou, compare, Ann, Jou]  # refused
      expect: {answers: [], refused: [0, 1, 2]}

The last accepted order stands:
  players: {Don: don, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night:
        - [Don, kill, Ann]
        - [Don, kill, Ben]
        - [Don, kill, Don]  # refused
      expect: {died: [Ben], refused: [2]}

A pass withdraws an order:
  players: {Don: don, Ann: citizen, Ben: citizen, Cat: citizen}
  phases:
    - night:
        - [Don, kill, Ann]
        - [Don, pass]

The same target may be chosen again:
  players: {Don: don, Doc: doctor, Ann: citizen, Ben: citizen}
  phases:
    - night:
        - [Don, kill, Ann]
        - [Doc, heal, Ann]
    - day: []
    - night:
        - [Don, kill, Ann]
        - [Doc, heal, Ann]
