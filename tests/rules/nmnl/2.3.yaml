The don and the mafia are plus, the killer and the town minus:
  players: {Don: don, Max: mafia, Com: commissar, Kil: killer, Ann: citizen, Ben: citizen, Cat: citizen}
  phases:
    - night:
        - [Com, check, Don]
      expect: {answers: [{to: Com, about: [Don], answer: mafia}]}
    - day: []
    - night:
        - [Com, check, Max]
      expect: {answers: [{to: Com, about: [Max], answer: mafia}]}
    - day: []
    - night:
        - [Com, check, Kil]
      expect: {answers: [{to: Com, about: [Kil], answer: not_mafia}]}
    - day: []
    - night:
        - [Com, check, Ann]
      expect: {answers: [{to: Com, about: [Ann], answer: not_mafia}]}

A commissar who dies tonight is still answered:
  players: {Don: don, Com: commissar, Ann: citizen, Ben: citizen, Cat: citizen}
  phases:
    - night:
        - [Don, kill, Com]
        - [Com, check, Don]
      expect: {died: [Com], answers: [{to: Com, about: [Don], answer: mafia}]}

A pass gets no entry:
  players: {Don: don, Com: commissar, Ann: citizen, Ben: citizen}
  phases:
    - night:
        - [Com, check, Don]
        - [Com, pass]
      expect: {answers: []}
