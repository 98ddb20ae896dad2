"commissar + sniper: the check tells the sniper apart, and no other loner":
  players: {Boss: rank1, Com: commissar, Lawyer: lawyer, Maniac: maniac, Sniper: sniper, Zed: citizen}
  phases:
    - night:
        - [Com, check, Sniper]
      expect: {answers: [{to: Com, about: [Sniper], answer: sniper}]}
    - day: []
    - night:
        - [Com, check, Maniac]
      expect: {answers: [{to: Com, about: [Maniac], answer: not_mafia}]}
    - day:
        - [Boss, blue, Zed]
        - [Com, blue, Zed]
        - [Lawyer, blue, Zed]
        - [Maniac, blue, Zed]
        - [Sniper, blue, Zed]
        - [Zed, blue, Sniper]
    - night:
        - [Com, check, Lawyer]
      expect: {answers: [{to: Com, about: [Lawyer], answer: mafia}]}

His kill may leave a trace, and may unmask:
  players: {Boss: rank1, Com: commissar, Lawyer: lawyer, Tramp: tramp, Ann: citizen, Zed: citizen}
  phases:
    - night:
        - [Com, kill, Tramp]
      luck: {trace: [Com]}
      expect: {died: [Tramp], traces: {Tramp: [commissar]}, revealed: {}}
    - day: []
    - night:
        - [Com, kill, Lawyer]
      luck: {unmask: [Com]}
      expect: {died: [Lawyer], traces: {}, revealed: {Lawyer: lawyer}}
