Blue never lowers a red count, and equal blue does not defend:
  players: {Boss: rank1, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen, Eve: citizen, Zed: citizen}
  phases:
    - night: []
    - day:
        - [Ann, red, Cat]
        - [Ben, red, Cat]
        - [Dan, blue, Cat]
        - [Eve, blue, Cat]
        - [Boss, red, Dan]
        - [Cat, blue, Zed]
        - [Zed, blue, Eve]
      expect: {died: [Cat]}

When the condemned is defended, the next does not hang:
  players:
    {Boss: rank1, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen, Eve: citizen, Fay: citizen,
     Zed: citizen}
  phases:
    - night: []
    - day:
        - [Ann, red, Cat]
        - [Ben, red, Cat]
        - [Dan, blue, Cat]
        - [Eve, blue, Cat]
        - [Fay, blue, Cat]
        - [Boss, red, Dan]
        - [Cat, blue, Zed]
        - [Zed, blue, Fay]

Nobody is condemned in a tie, or with no red:
  players: {Boss: rank1, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen, Zed: citizen}
  phases:
    - night: []
    - day:
        - [Ann, red, Ben]
        - [Ben, red, Ann]
        - [Boss, blue, Zed]
        - [Cat, blue, Zed]
        - [Dan, blue, Zed]
        - [Zed, blue, Dan]
    - night: []
    - day:
        - [Boss, blue, Zed]
        - [Ann, blue, Zed]
        - [Ben, blue, Zed]
        - [Cat, blue, Zed]
        - [Dan, blue, Zed]
        - [Zed, blue, Dan]
