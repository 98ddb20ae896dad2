A block on the don stops the mafia:
  players: {Don: don, Max: mafia, Thi: thief, Ann: citizen, Ben: citizen, Cat: citizen}
  phases:
    - night:
        - [Don, kill, Ann]
        - [Thi, block, Don]
    - day: []
    - night:
        - [Max, kill, Ann]
        - [Thi, block, Don]

A block on another mafioso does not, even if the order is his:
  players: {Don: don, Max: mafia, Thi: thief, Ann: citizen, Ben: citizen, Cat: citizen}
  phases:
    - night:
        - [Max, kill, Ann]
        - [Thi, block, Max]
      expect: {died: [Ann]}

A blocked commissar and journalist get no answer:
  players: {Don: don, Com: commissar, Jou: journalist, Thi: thief, Ann: citizen}
  phases:
    - night:
        - [Com, check, Don]
        - [Thi, block, Com]
      expect: {answers: [{to: Com, about: [Don], answer: null}]}
    - day: []
    - night:
        - [Jou, compare, Don, Ann]
        - [Thi, block, Jou]
      expect: {answers: [{to: Jou, about: [Don, Ann], answer: null}]}

A blocked player visits nobody:
  players: {Don: don, Com: commissar, Thi: thief, Ann: citizen, Ben: citizen}
  phases:
    - night:
        - [Com, check, Ann]
        - [Don, kill, Ann]
        - [Thi, block, Com]
      expect: {died: [Ann], answers: [{to: Com, about: [Ann], answer: null}]}

A blocked mafia meets nobody:
  players: {Don: don, Com: commissar, Thi: thief, Ann: citizen, Ben: citizen}
  phases:
    - night:
        - [Com, check, Ann]
        - [Don, kill, Ann]
        - [Thi, block, Don]
      expect: {answers: [{to: Com, about: [Ann], answer: not_mafia}]}

Doctor, bodyguard, jealous and killer can all be blocked:
  players: {Don: don, Kil: killer, Doc: doctor, Bod: bodyguard, Jay: jealous, Cas: casanova, Thi: thief, Ann: citizen, Ben: citizen, Cat: citizen}
  phases:
    - night:
        - [Don, kill, Ann]
        - [Doc, heal, Ann]
        - [Thi, block, Doc]
      expect: {died: [Ann]}
    - day: []
    - night:
        - [Kil, kill, Ben]
        - [Thi, block, Kil]
    - day: []
    - night:
        - [Don, kill, Ben]
        - [Bod, guard, Ben]
        - [Thi, block, Bod]
      expect: {died: [Ben]}
    - day: []
    - night:
        - [Jay, hunt, Cas]
        - [Thi, block, Jay]

He cannot stop the kamikaze or the healer:
  players: {Don: don, Thi: thief, Kam: kamikaze, Hea: healer, Ann: citizen, Ben: citizen, Cat: citizen}
  phases:
    - night:
        - [Thi, block, Kam]
        - [Kam, boom, Ann]
        - [Thi, block, Hea]
        - [Hea, revive, Ann]
      expect: {died: [Kam, Hea, Ann], alive: [Don, Thi, Ann, Ben, Cat]}
