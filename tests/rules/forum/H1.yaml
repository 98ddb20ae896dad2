A second heal of the same player is refused:
  players: {Boss: rank1, Doc: doctor, Ann: citizen, Ben: citizen, Cat: citizen, Zed: citizen}
  phases:
    - night:
        - [Doc, heal, Ann]
    - day: []
    - night:
        - [Doc, heal, Ann]  # refused
        - [Boss, kill, Ann]
      expect: {died: [Ann], refused: [0]}

After a heal that worked, heal_from silently does nothing for that player:
  players:
    {Boss: rank1, Doc: doctor, Maniac: maniac, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen,
     Eve: citizen, Fay: citizen, Gus: citizen, Hal: citizen, Zed: citizen}
  phases:
    - night:
        - [Doc, heal, Ann]
    - day: []
    - night:
        - [Doc, heal_from, mafia]
        - [Boss, kill, Ann, Ben]
      expect: {died: [Ann]}

After heal_from saved a player, a heal silently does nothing:
  players:
    {Boss: rank1, Doc: doctor, Maniac: maniac, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen,
     Eve: citizen, Fay: citizen, Gus: citizen, Hal: citizen, Zed: citizen}
  phases:
    - night:
        - [Doc, heal_from, mafia]
        - [Boss, kill, Ann]
    - day: []
    - night:
        - [Doc, heal, Ann]
        - [Boss, kill, Ann]
      expect: {died: [Ann]}

It counts even if something else would have saved them too:
  players:
    {Boss: rank1, Doc: doctor, Maniac: maniac, Highlander: highlander, Ann: citizen, Ben: citizen,
     Cat: citizen, Dan: citizen, Eve: citizen, Fay: citizen, Gus: citizen, Zed: citizen}
  phases:
    - night:
        - [Doc, heal_from, mafia]
        - [Boss, kill, Highlander]
    - day: []
    - night:
        - [Doc, heal, Highlander]
        - [Maniac, butcher, Highlander]
      expect: {died: [Highlander]}

A heal that did not work is not held against the player:
  players:
    {Boss: rank1, Doc: doctor, Cop: cop, Maniac: maniac, Ann: citizen, Ben: citizen, Cat: citizen,
     Dan: citizen, Eve: citizen, Fay: citizen, Gus: citizen, Zed: citizen}
  phases:
    - night:
        - [Doc, heal, Ann]
        - [Cop, block, Ann]
    - day: []
    - night:
        - [Doc, heal_from, mafia]
        - [Boss, kill, Ann]

It is lifted with 3 alive:
  players: {Boss: rank1, Doc: doctor, Ann: citizen}
  phases:
    - night:
        - [Doc, heal, Ann]
        - [Boss, kill, Ann]
    - day: []
    - night:
        - [Doc, heal, Ann]
        - [Boss, kill, Ann]
