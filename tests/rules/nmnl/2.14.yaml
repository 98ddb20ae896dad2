Roles are compared, not sides:
  players: {Don: don, Jou: journalist, Doc: doctor, Ann: citizen, Ben: citizen}
  phases:
    - night:
        - [Jou, compare, Ann, Ben]
      expect: {answers: [{to: Jou, about: [Ann, Ben], answer: same}]}
    - day: []
    - night:
        - [Jou, compare, Ann, Doc]
      expect: {answers: [{to: Jou, about: [Doc, Ann], answer: different}]}
    - day: []
    - night:
        - [Jou, compare, Don, Ann]
      expect: {answers: [{to: Jou, about: [Don, Ann], answer: different}]}
