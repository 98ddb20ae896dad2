The doctor's blue counts three:
  players: {Boss: rank1, Doc: doctor, Ann: citizen, Ben: citizen, Cat: citizen, Zed: citizen}
  phases:
    - night: []
    - day:
        - [Ann, red, Cat]
        - [Ben, red, Cat]
        - [Doc, blue, Cat]
        - [Boss, blue, Zed]
        - [Cat, blue, Zed]
        - [Zed, blue, Cat]

The doctor's red and the prosecutor's blue count one:
  players:
    {Boss: rank1, Doc: doctor, Prosecutor: prosecutor, Ann: citizen, Ben: citizen, Cat: citizen,
     Dan: citizen, Zed: citizen}
  phases:
    - night: []
    - day:
        - [Doc, red, Ann]
        - [Ben, red, Cat]
        - [Dan, red, Cat]
        - [Prosecutor, blue, Cat]
        - [Boss, blue, Cat]
        - [Ann, blue, Zed]
        - [Cat, blue, Zed]
        - [Zed, blue, Dan]
      expect: {died: [Cat]}

The prosecutor's red counts two:
  players: {Boss: rank1, Prosecutor: prosecutor, Ann: citizen, Ben: citizen, Cat: citizen, Zed: citizen}
  phases:
    - night: []
    - day:
        - [Prosecutor, red, Ann]
        - [Ben, red, Cat]
        - [Boss, blue, Zed]
        - [Ann, blue, Zed]
        - [Cat, blue, Zed]
        - [Zed, blue, Cat]
      expect: {died: [Ann]}
