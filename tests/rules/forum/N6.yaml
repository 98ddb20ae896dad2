A heal saves from everything at once:
  players:
    {Boss: rank1, Doc: doctor, Avenger: avenger, Sheriff: sheriff, Maniac: maniac, Courtesan: courtesan,
     Zed: citizen}
  phases:
    - night:
        - [Courtesan, infect, Sheriff]
    - day: []
    - night:
        - [Boss, kill, Sheriff]
        - [Maniac, butcher, Sheriff]
        - [Sheriff, kill, Avenger]
        - [Doc, heal, Sheriff]
      expect: {died: [Avenger]}

heal_from saves from that role only:
  players:
    {Boss: rank1, Doc: doctor, Maniac: maniac, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen,
     Eve: citizen, Fay: citizen, Gus: citizen, Zed: citizen}
  phases:
    - night:
        - [Doc, heal_from, mafia]
        - [Boss, kill, Ann, Ben]
        - [Maniac, kill, Ben]
      expect: {died: [Ben]}

"bomber + avenger: the steps repeat until nothing new follows":
  players: {Boss: rank1, Doc: doctor, Bomber: bomber, Avenger: avenger, Ann: citizen, Zed: citizen}
  phases:
    - night:
        - [Boss, kill, Bomber]
        - [Bomber, mark, Avenger]
        - [Doc, heal, Bomber]
      expect: {died: [Avenger]}

The avenger takes a bomber who was saved only from the mafia:
  players:
    {Boss: rank1, Doc: doctor, Bomber: bomber, Avenger: avenger, Maniac: maniac, Ann: citizen,
     Ben: citizen, Cat: citizen, Dan: citizen, Eve: citizen, Zed: citizen}
  phases:
    - night:
        - [Boss, kill, Bomber]
        - [Bomber, mark, Avenger]
        - [Doc, heal_from, mafia]
      expect: {died: [Bomber, Avenger]}

A joker's bomb sets off the bomber's:
  players: {Boss: rank1, Joker: joker, Bomber: bomber, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Boss, kill, Joker]
        - [Joker, copy, bomber, mark, Bomber]
        - [Bomber, mark, Ann]
      expect: {died: [Joker, Bomber, Ann]}
