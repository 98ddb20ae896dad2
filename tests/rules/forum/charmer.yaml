"charmer + doctor: no doctor saves him, and his role is always shown":
  players: {Boss: rank1, Doc: doctor, Charmer: charmer, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Boss, kill, Charmer]
        - [Doc, heal, Charmer]
      expect: {died: [Charmer], revealed: {Charmer: charmer}}

"charmer + reanimator: no reanimator saves him":
  players: {Boss: rank1, Rean: reanimator, Charmer: charmer, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Boss, kill, Charmer]
        - [Rean, save, Charmer]
      expect: {died: [Charmer]}

Serum does nothing to him, and he cannot hang:
  players: {Boss: rank1, Doc: doctor, Charmer: charmer, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Doc, serum, Charmer]
      luck: {exposed: [Doc]}
      expect: {revealed: {}}
    - day:
        - [Ann, red, Charmer]

An attack that he survives gives no alibi:
  players: {Boss: rank1, Cop: cop, Sheriff: sheriff, Charmer: charmer, Ann: citizen, Zed: citizen}
  phases:
    - night:
        - [Sheriff, kill, Charmer]
        - [Cop, block, Charmer]
    - day:
        - [Ann, red, Sheriff]
      expect: {died: [Sheriff]}
