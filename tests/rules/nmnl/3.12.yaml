The attack is cancelled and the commissar gets no answer:
  players: {Don: don, Com: commissar, Ann: citizen, Ben: citizen}
  phases:
    - night:
        - [Don, kill, Ann]
        - [Com, check, Ann]
      expect: {answers: [{to: Com, about: [Ann], answer: null}]}

He gets none even if the attack is cancelled anyway:
  players: {Don: don, Com: commissar, Cas: casanova, Ann: citizen}
  phases:
    - night:
        - [Don, kill, Ann]
        - [Com, check, Ann]
        - [Cas, seduce, Ann]
      expect: {answers: [{to: Com, about: [Ann], answer: null}]}

He does not stop the killer:
  players: {Don: don, Kil: killer, Com: commissar, Ann: citizen, Ben: citizen}
  phases:
    - night: []
    - day: []
    - night:
        - [Kil, kill, Ann]
        - [Com, check, Ann]
      expect: {died: [Ann], answers: [{to: Com, about: [Ann], answer: not_mafia}]}

The journalist stops nobody:
  players: {Don: don, Jou: journalist, Ann: citizen, Ben: citizen, Cat: citizen}
  phases:
    - night:
        - [Don, kill, Ann]
        - [Jou, compare, Ann, Ben]
      expect: {died: [Ann], answers: [{to: Jou, about: [Ann, Ben], answer: same}]}
