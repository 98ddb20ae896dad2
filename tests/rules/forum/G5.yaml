An order can be changed, and a pass takes it back:
  players: {Boss: rank1, Sheriff: sheriff, Ann: citizen, Ben: citizen, Cat: citizen, Zed: citizen}
  phases:
    - night:
        - [Boss, kill, Ann]
        - [Boss, kill, Ben]
        - [Sheriff, kill, Cat]
        - [Sheriff, pass]
        - [Ann, pass]
      expect: {died: [Ben]}

A refused order leaves the earlier one standing:
  players: {Boss: rank1, Sheriff: sheriff, Ann: citizen, Ben: citizen, Cat: citizen, Zed: citizen}
  phases:
    - night:
        - [Sheriff, kill, Ann]
        - [Sheriff, kill, Sheriff]  # refused
        - [Sheriff, check, Ben]  # refused
        - [Sheriff, kill, Ben, Cat]  # refused
      expect: {died: [Ann], refused: [1, 2, 3]}

Targets are living and distinct:
  players: {Boss: rank1, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen, Zed: citizen}
  phases:
    - night:
        - [Boss, kill, Ann, Ann]  # refused
        - [Boss, kill, Ann]
      expect: {died: [Ann], refused: [0]}
    - day: []
    - night:
        - [Boss, kill, Ann]  # refused
      expect: {refused: [0]}

Whoever dies tonight still acts and is answered:
  players: {Boss: rank1, Sheriff: sheriff, Tramp: tramp, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Boss, kill, Tramp]
        - [Tramp, check, Boss]
        - [Sheriff, kill, Boss]
      expect: {died: [Boss, Tramp], answers: [{to: Tramp, about: [Boss], answer: mafia}]}
  winner: town

A blocked and a postponed question both get no answer:
  players: {Boss: rank1, Com: commissar, Alcoholic: alcoholic, Girl: girl, Tramp: tramp, Zed: citizen}
  phases:
    - night:
        - [Girl, block, Com]
        - [Com, check, Boss]
        - [Alcoholic, drink, Tramp]
        - [Tramp, check, Boss]
      expect: {answers: [{to: Com, about: [Boss], answer: null}, {to: Tramp, about: [Boss], answer: null}]}
