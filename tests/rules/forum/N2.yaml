No block stops the alcoholic:
  players: {Boss: rank1, Alcoholic: alcoholic, Girl: girl, Sheriff: sheriff, Ann: citizen, Zed: citizen}
  phases:
    - night:
        - [Girl, block, Alcoholic]
        - [Alcoholic, drink, Sheriff]
        - [Sheriff, kill, Ann]
      luck: {silence: [Girl]}
      expect: {silenced: [Alcoholic]}

A drunk blocker blocks nobody:
  players: {Boss: rank1, Alcoholic: alcoholic, Girl: girl, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Alcoholic, drink, Girl]
        - [Girl, block, Boss]
        - [Boss, kill, Ann]
      expect: {died: [Ann]}

The real alcoholic drinks before a joker who copies him:
  players: {Boss: rank1, Joker: joker, Alcoholic: alcoholic, Sheriff: sheriff, Ann: citizen, Ben: citizen}
  phases:
    - night:
        - [Joker, copy, alcoholic, drink, Sheriff]
        - [Alcoholic, drink, Joker]
        - [Sheriff, kill, Ann]
      expect: {died: [Ann]}
