Attacks and infections do not kill him, and hanging does:
  players:
    {Boss: rank1, Courtesan: courtesan, Highlander: highlander, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Boss, kill, Highlander]
        - [Courtesan, infect, Highlander]
        - [Highlander, kill, Ann]
      expect: {died: [Ann]}
    - day: []
    - night: []
    - day:
        - [Ben, red, Highlander]
        - [Boss, blue, Zed]
        - [Courtesan, blue, Zed]
        - [Highlander, blue, Zed]
        - [Zed, blue, Ben]
      expect: {died: [Highlander]}

"highlander + maniac: a bloody kill does":
  players: {Boss: rank1, Maniac: maniac, Highlander: highlander, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Maniac, butcher, Highlander]
      expect: {died: [Highlander], revealed: {Highlander: highlander}}

"highlander + avenger: so does killing the avenger":
  players: {Boss: rank1, Avenger: avenger, Highlander: highlander, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Highlander, kill, Avenger]
      expect: {died: [Avenger, Highlander]}
