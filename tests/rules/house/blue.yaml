An opinion saves nobody:
  ruleset: forum
  house: {options: {blue: opinion}}
  players: {Boss: rank1, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night: []
    - day:
        - [Boss, red, Ann]
        - [Ann, blue, Boss]
        - [Ben, blue, Ann]
        - [Cat, blue, Ann]
        - [Dan, blue, Ann]
      expect: {died: [Ann]}

A defence does:
  ruleset: forum
  house: {options: {blue: defends}}
  players: {Boss: rank1, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night: []
    - day:
        - [Boss, red, Ann]
        - [Ann, blue, Boss]
        - [Ben, blue, Ann]
        - [Cat, blue, Ann]
        - [Dan, blue, Ann]
