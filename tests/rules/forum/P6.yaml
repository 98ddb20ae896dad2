"joker + maniac: his traces say joker":
  players: {Boss: rank1, Maniac: maniac, Joker: joker, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Joker, copy, maniac, butcher, Ann]
        - [Maniac, pass]
      expect: {died: [Ann], traces: {Ann: [joker]}, revealed: {Ann: citizen}}

"joker + doctor: to heal_from he is the joker":
  players:
    {Boss: rank1, Doc: doctor, Maniac: maniac, Joker: joker, Ann: citizen, Ben: citizen, Cat: citizen,
     Dan: citizen, Eve: citizen, Fay: citizen, Gus: citizen, Zed: citizen}
  phases:
    - night:
        - [Joker, copy, mafia, kill, Ann]
        - [Doc, heal_from, mafia]
      expect: {died: [Ann]}
    - day: []
    - night:
        - [Joker, copy, maniac, butcher, Ben]
        - [Maniac, pass]
        - [Doc, heal_from, joker]

Copying the mafia he may attack the boss, and takes B3 upon himself:
  players: {Boss: rank1, Second: rank2, Joker: joker, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Joker, copy, mafia, kill, Boss, Ann]
        - [Second, pass]
      luck: {exposed: [Joker]}
      expect: {died: [Boss, Ann], revealed: {Joker: joker}}
    - day:
        - [Joker, red, Second]
        - [Second, blue, Zed]
        - [Ben, blue, Zed]
        - [Zed, blue, Ben]

His rule of change holds with 3 alive, and a night without an order clears it:
  players: {Boss: rank1, Tramp: tramp, Joker: joker}
  phases:
    - night:
        - [Joker, copy, tramp, check, Boss]
        - [Tramp, pass]
    - day: []
    - night:
        - [Joker, copy, tramp, check, Tramp]  # refused
      expect: {refused: [0]}
    - day:
        - [Boss, blue, Joker]
        - [Tramp, blue, Joker]
        - [Joker, blue, Tramp]
    - night:
        - [Joker, copy, tramp, check, Boss]
      expect: {answers: [{to: Joker, about: [Boss], answer: mafia}]}

"joker + alcoholic: his drink does nothing to an alcoholic who gave an order":
  players: {Boss: rank1, Alcoholic: alcoholic, Sheriff: sheriff, Joker: joker, Ann: citizen, Zed: citizen}
  phases:
    - night:
        - [Joker, copy, alcoholic, drink, Alcoholic]
        - [Alcoholic, drink, Sheriff]
        - [Sheriff, kill, Ann]

His cheat does nothing to a cardsharp who gave an order:
  players: {Boss: rank1, Sharp: cardsharp, Joker: joker, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Joker, copy, cardsharp, cheat, Sharp]
        - [Sharp, heal]
        - [Boss, kill, Sharp]
      luck: {cheat: [Joker]}

His weaker block works on a holder who passed:
  players: {Boss: rank1, Joker: joker, Girl: girl, Ann: citizen, Ben: citizen}
  phases:
    - night:
        - [Joker, copy, girl, block, Girl]
        - [Girl, pass]
      luck: {silence: [Joker]}
      expect: {silenced: [Girl]}
