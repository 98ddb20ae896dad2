Don and mafia are one role, and the mayor is a citizen:
  players: {Don: don, Max: mafia, Jou: journalist, Ann: citizen, Ben: citizen}
  phases:
    - night:
        - [Jou, compare, Don, Max]
      expect: {answers: [{to: Jou, about: [Don, Max], answer: same}]}
    - day: []
    - night:
        - [Jou, compare, Ann, Ben]
      expect: {answers: [{to: Jou, about: [Ann, Ben], answer: same}]}
