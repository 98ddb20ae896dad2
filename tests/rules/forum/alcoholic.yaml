The order runs even if its target has died:
  players: {Boss: rank1, Second: rank2, Alcoholic: alcoholic, Tramp: tramp, Ann: citizen, Zed: citizen}
  phases:
    - night:
        - [Alcoholic, drink, Tramp]
        - [Tramp, check, Second]
    - day:
        - [Ann, red, Second]
      expect: {died: [Second]}
    - night: []
      expect: {answers: [{to: Tramp, about: [Second], answer: mafia}]}

It lapses if its owner is blocked then:
  players: {Boss: rank1, Alcoholic: alcoholic, Girl: girl, Sheriff: sheriff, Ann: citizen, Zed: citizen}
  phases:
    - night:
        - [Alcoholic, drink, Sheriff]
        - [Sheriff, kill, Ann]
    - day: []
    - night:
        - [Girl, block, Sheriff]
    - day:
        - [Boss, blue, Zed]
        - [Alcoholic, blue, Zed]
        - [Girl, blue, Zed]
        - [Sheriff, blue, Zed]
        - [Ann, blue, Zed]
        - [Zed, blue, Ann]
    - night: []

It lapses if its owner dies:
  players: {Boss: rank1, Alcoholic: alcoholic, Sheriff: sheriff, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Alcoholic, drink, Sheriff]
        - [Sheriff, kill, Ann]
        - [Boss, kill, Sheriff]
      expect: {died: [Sheriff]}
    - day: []
    - night: []

No repeat, even with 3 alive:
  players: {Boss: rank1, Alcoholic: alcoholic, Ann: citizen}
  phases:
    - night:
        - [Alcoholic, drink, Ann]
    - day: []
    - night:
        - [Alcoholic, drink, Ann]  # refused
      expect: {refused: [0]}
