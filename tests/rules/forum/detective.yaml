For the town he seeks the boss:
  players: {Boss: rank1, Second: rank2, Com: commissar, Detective: detective, Ann: citizen, Zed: citizen}
  phases:
    - night:
        - [Detective, search, Second]
      expect: {answers: [{to: Detective, about: [Second], answer: no}]}
    - day: []
    - night:
        - [Detective, send]  # refused
        - [Detective, search, Boss]
        - [Com, pass]
      expect: {answers: [{to: Detective, about: [Boss], answer: yes}], refused: [0]}
    - day:
        - [Detective, send]
        - [Detective, blue, Ann]
        - [Detective, send]  # refused
        - [Boss, blue, Zed]
        - [Second, blue, Zed]
        - [Com, blue, Zed]
        - [Ann, blue, Zed]
        - [Zed, blue, Ann]
      expect: {refused: [2]}

"detective + commissar: for the mafia he seeks the commissar, whose check says not mafia":
  players: {Boss: rank1, Com: commissar, Detective: detective, Ann: citizen, Ben: citizen, Zed: citizen}
  detective: {side: mafia}
  phases:
    - night:
        - [Detective, search, Com]
        - [Com, check, Detective]
      expect:
        answers:
          - {to: Com, about: [Detective], answer: not_mafia}
          - {to: Detective, about: [Com], answer: yes}

"detective + journalist: he is seen in his employer's camp":
  players:
    {Boss: rank1, Journalist: journalist, Detective: detective, Ann: citizen, Ben: citizen, Zed: citizen}
  detective: {side: mafia}
  phases:
    - night:
        - [Journalist, compare, Detective, Boss]
      expect: {answers: [{to: Journalist, about: [Boss, Detective], answer: same}]}

"detective + maniac: the maniac chooses once, in night 1, and keeps his order":
  players: {Boss: rank1, Com: commissar, Maniac: maniac, Detective: detective, Ann: citizen, Zed: citizen}
  detective: {side: maniac}
  phases:
    - night:
        - [Detective, search, Com]
        - [Maniac, kill, Ann]
        - [Maniac, seek, commissar]
        - [Maniac, seek, boss]  # refused
      expect: {died: [Ann], answers: [{to: Detective, about: [Com], answer: yes}], refused: [3]}

Without a choice he seeks what the script says:
  players: {Boss: rank1, Com: commissar, Maniac: maniac, Detective: detective, Ann: citizen, Zed: citizen}
  detective: {side: maniac, seeks: commissar}
  phases:
    - night:
        - [Detective, search, Com]
        - [Maniac, pass]
      expect: {answers: [{to: Detective, about: [Com], answer: yes}]}
    - day: []
    - night:
        - [Maniac, seek, boss]  # refused
      expect: {refused: [0]}

He sends his finding once, signed or unsigned:
  players: {Boss: rank1, Com: commissar, Detective: detective, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Detective, send, signed]  # refused
        - [Detective, search, Boss]
      expect: {refused: [0]}
    - day:
        - [Com, send, signed]  # refused
        - [Detective, send, signed]
        - [Detective, send, unsigned]  # refused
        - {hang: nobody}
      expect: {refused: [0, 2]}
    - night:
        - [Detective, search, Boss]
    - day:
        - [Detective, передать находку, без подписи]
        - {hang: nobody}
