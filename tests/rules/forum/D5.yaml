An alibi holds for one day:
  players: {Boss: rank1, Lawyer: lawyer, Ann: citizen, Ben: citizen, Cat: citizen, Zed: citizen}
  phases:
    - night:
        - [Lawyer, alibi, Ann]
    - day:
        - [Ben, red, Ann]
    - night: []
    - day:
        - [Ben, red, Ann]
        - [Boss, blue, Zed]
        - [Lawyer, blue, Zed]
        - [Ann, blue, Zed]
        - [Cat, blue, Zed]
        - [Zed, blue, Cat]
      expect: {died: [Ann]}
