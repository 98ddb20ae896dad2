With fewer than 15 alive there is no serum two nights running:
  players:
    {Boss: rank1, Doc: doctor, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen, Eve: citizen,
     Fay: citizen, Gus: citizen, Hal: citizen, Ida: citizen, Jon: citizen, Kim: citizen, Lou: citizen,
     Zed: citizen}
  phases:
    - night:
        - [Doc, serum, Ann]
      expect: {revealed: {Ann: citizen}}
    - day: []
    - night:
        - [Doc, serum, Ben]
        - [Boss, kill, Cat]
      expect: {died: [Cat], revealed: {Ben: citizen, Cat: citizen}}
    - day:
        - [Boss, blue, Zed]
        - [Doc, blue, Zed]
        - [Ann, blue, Zed]
        - [Ben, blue, Zed]
        - [Dan, blue, Zed]
        - [Eve, blue, Zed]
        - [Fay, blue, Zed]
        - [Gus, blue, Zed]
        - [Hal, blue, Zed]
        - [Ida, blue, Zed]
        - [Jon, blue, Zed]
        - [Kim, blue, Zed]
        - [Lou, blue, Zed]
        - [Zed, blue, Lou]
    - night:
        - [Doc, serum, Dan]  # refused
      expect: {refused: [0]}
