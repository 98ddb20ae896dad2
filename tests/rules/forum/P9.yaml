"dandelion + bomber: he dies of a mark that set off nothing":
  players: {Boss: rank1, Bomber: bomber, Dandelion: dandelion, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Bomber, mark, Dandelion]
      expect: {died: [Dandelion]}

"dandelion + cardsharp: he dies of a failed cheat":
  players: {Boss: rank1, Sharp: cardsharp, Dandelion: dandelion, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Sharp, cheat, Dandelion]
      expect: {died: [Dandelion]}

"dandelion + cop: he dies of the cop":
  players: {Boss: rank1, Cop: cop, Dandelion: dandelion, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Cop, block, Dandelion]
      expect: {died: [Dandelion]}

"dandelion + mercenary: he dies as the employer":
  players: {Boss: rank1, Merc: mercenary, Dandelion: dandelion, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Merc, hire, Dandelion]
      expect: {died: [Dandelion]}

He dies as the victim of a hire that was answered no:
  players: {Boss: rank1, Merc: mercenary, Dandelion: dandelion, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Merc, hire, Ann, Dandelion]
      expect: {died: [Dandelion], answers: [{to: Merc, about: [Ann], answer: no}]}

heal_from names nobody:
  players:
    {Boss: rank1, Doc: doctor, Dandelion: dandelion, Maniac: maniac, Ann: citizen, Ben: citizen,
     Cat: citizen, Dan: citizen, Eve: citizen, Fay: citizen, Zed: citizen}
  phases:
    - night:
        - [Doc, heal_from, mafia]
