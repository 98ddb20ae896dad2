He heals, himself included:
  players: {Boss: rank1, Doc: doctor, Ann: citizen, Ben: citizen, Cat: citizen, Zed: citizen}
  phases:
    - night:
        - [Doc, heal, Doc]
        - [Boss, kill, Doc]
        - [Doc, heal]  # refused
      expect: {refused: [2]}

Serum announces the role, and may expose him:
  players: {Boss: rank1, Doc: doctor, Ann: citizen, Ben: citizen, Cat: citizen, Zed: citizen}
  phases:
    - night:
        - [Doc, serum, Boss]
      luck: {exposed: [Doc]}
      expect: {revealed: {Boss: rank1, Doc: doctor}}

The drug takes two days' votes:
  players: {Boss: rank1, Doc: doctor, Ann: citizen, Ben: citizen, Cat: citizen, Zed: citizen}
  phases:
    - night:
        - [Doc, drug, Ann]
      expect: {silenced: [Ann]}
    - day: []
    - night: []
      expect: {silenced: [Ann]}
