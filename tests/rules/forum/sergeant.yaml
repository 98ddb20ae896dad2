"sergeant + commissar: he gets the answers, and then the role":
  players: {Boss: rank1, Com: commissar, Sergeant: sergeant, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Com, check, Boss]
        - [Boss, kill, Com]
        - [Sergeant, check, Ann]  # refused
      expect:
        died: [Com]
        answers:
          - {to: Com, about: [Boss], answer: mafia}
          - {to: Sergeant, about: [Boss], answer: mafia}
        refused: [2]
    - day: []
    - night:
        - [Sergeant, kill, Ann]
      luck: {trace: [Sergeant]}
      expect: {died: [Ann], traces: {Ann: [commissar]}}

He does not get the joker's answers:
  players: {Boss: rank1, Com: commissar, Sergeant: sergeant, Joker: joker, Ann: citizen, Zed: citizen}
  phases:
    - night:
        - [Joker, copy, commissar, check, Boss]
        - [Com, pass]
        - [Sergeant, pass]
      expect: {answers: [{to: Joker, about: [Boss], answer: mafia}]}
