"tramp + sniper: he sees only mafia or not":
  players: {Boss: rank1, Tramp: tramp, Sniper: sniper, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Tramp, check, Sniper]
      expect: {answers: [{to: Tramp, about: [Sniper], answer: not_mafia}]}
    - day: []
    - night:
        - [Tramp, check, Boss]
      expect: {answers: [{to: Tramp, about: [Boss], answer: mafia}]}
