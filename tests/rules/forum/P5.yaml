A drunk player who passed loses nothing:
  players: {Boss: rank1, Alcoholic: alcoholic, Sheriff: sheriff, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Alcoholic, drink, Sheriff]
        - [Sheriff, pass]
    - day: []
    - night:
        - [Sheriff, kill, Ann]
      expect: {died: [Ann]}

A replaced order gets no answer at all:
  players: {Boss: rank1, Alcoholic: alcoholic, Tramp: tramp, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Alcoholic, drink, Tramp]
        - [Tramp, check, Boss]
      expect: {answers: [{to: Tramp, about: [Boss], answer: null}]}
    - day: []
    - night:
        - [Tramp, check, Ann]
      expect: {answers: [{to: Tramp, about: [Boss], answer: mafia}]}

Drunk again, the old order is put off again and the new one is lost:
  players: {Boss: rank1, Alcoholic: alcoholic, Tramp: tramp, Joker: joker, Ann: citizen, Zed: citizen}
  phases:
    - night:
        - [Alcoholic, drink, Tramp]
        - [Tramp, check, Boss]
    - day: []
    - night:
        - [Joker, copy, alcoholic, drink, Tramp]
        - [Tramp, check, Ann]
      expect: {answers: [{to: Tramp, about: [Boss], answer: null}]}
    - day:
        - [Boss, blue, Zed]
        - [Alcoholic, blue, Zed]
        - [Tramp, blue, Zed]
        - [Joker, blue, Zed]
        - [Ann, blue, Zed]
        - [Zed, blue, Ann]
    - night: []
      expect: {answers: [{to: Tramp, about: [Boss], answer: mafia}]}

"alcoholic + reanimator: a save is never put off":
  players: {Boss: rank1, Rean: reanimator, Alcoholic: alcoholic, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Alcoholic, drink, Rean]
        - [Rean, save, Ann]
        - [Boss, kill, Ben]
      expect: {died: [Ben]}
    - day: []
    - night:
        - [Boss, kill, Ann]
      expect: {died: [Ann]}

An order put off for a boss lapses with him:
  players:
    {Boss: rank1, Second: rank2, Alcoholic: alcoholic, Joker: joker, Ann: citizen, Ben: citizen,
     Zed: citizen}
  phases:
    - night:
        - [Joker, copy, alcoholic, drink, Boss]
        - [Boss, kill, Ann]
        - [Second, pass]
        - [Alcoholic, pass]
    - day:
        - [Ben, red, Boss]
      expect: {died: [Boss]}
    - night: []
