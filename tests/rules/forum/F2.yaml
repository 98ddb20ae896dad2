No order of the doctor's names last night's player:
  players: {Boss: rank1, Doc: doctor, Ann: citizen, Ben: citizen, Cat: citizen, Zed: citizen}
  ruleset: forum49
  phases:
    - night:
        - [Doc, drug, Ann]
      expect: {silenced: [Ann]}
    - day: []
    - night:
        - [Doc, heal, Ann]  # refused
        - [Doc, serum, Ann]  # refused
        - [Doc, drug, Ann]  # refused
        - [Doc, heal, Ben]
      expect: {refused: [0, 1, 2]}

In the forum's own rules a different verb may:
  players: {Boss: rank1, Doc: doctor, Ann: citizen, Ben: citizen, Cat: citizen, Zed: citizen}
  phases:
    - night:
        - [Doc, drug, Ann]
      expect: {silenced: [Ann]}
    - day: []
    - night:
        - [Doc, heal, Ann]
        - [Boss, kill, Ann]
