There is no trace if the victim was saved from that attack and died of another:
  players:
    {Boss: rank1, Com: commissar, Doc: doctor, Maniac: maniac, Ann: citizen, Ben: citizen, Cat: citizen,
     Dan: citizen, Eve: citizen, Fay: citizen, Zed: citizen}
  phases:
    - night:
        - [Com, kill, Ann]
        - [Doc, heal_from, commissar]
        - [Boss, kill, Ann]
      luck: {trace: [Com]}
      expect: {died: [Ann], traces: {}}

There is none if the attack did not reach:
  players: {Boss: rank1, Com: commissar, Cop: cop, Maniac: maniac, Ann: citizen, Zed: citizen}
  phases:
    - night:
        - [Com, kill, Ann]
        - [Cop, block, Ann]
        - [Maniac, butcher, Ann]
      luck: {trace: [Com]}
      expect: {died: [Cop, Ann], traces: {Ann: [maniac]}}

"maniac + reanimator: there is none if the victim is alive in the morning":
  players: {Boss: rank1, Rean: reanimator, Maniac: maniac, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Maniac, butcher, Ann]
        - [Rean, save, Ann]
      expect: {traces: {}, revealed: {}}

"highlander + commissar: he counts as saved from a shot that cannot kill him":
  players: {Boss: rank1, Com: commissar, Maniac: maniac, Highlander: highlander, Ann: citizen, Zed: citizen}
  phases:
    - night:
        - [Com, kill, Highlander]
        - [Maniac, butcher, Highlander]
      luck: {trace: [Com]}
      expect: {died: [Highlander], traces: {Highlander: [maniac]}}

A fan who dies in the maniac's place inherits nothing:
  players: {Boss: rank1, Com: commissar, Maniac: maniac, Fan: fan, Ann: citizen, Zed: citizen}
  phases:
    - night:
        - [Fan, search, Maniac]
      expect: {answers: [{to: Fan, about: [Maniac], answer: yes}]}
    - day: []
    - night:
        - [Fan, guard]
        - [Com, kill, Maniac]
      luck: {trace: [Com], unmask: [Com]}
      expect: {died: [Fan], traces: {}, revealed: {}}
