He blocks and shields, with no repeat:
  players:
    {Boss: rank1, Doc: doctor, Cop: cop, Sheriff: sheriff, Maniac: maniac, Courtesan: courtesan,
     Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Cop, block, Sheriff]
        - [Sheriff, kill, Ann]
        - [Boss, kill, Sheriff]
        - [Maniac, torture, Sheriff]
        - [Doc, drug, Sheriff]
        - [Courtesan, seduce, Sheriff]
      luck: {trace: [Maniac]}
      expect: {silenced: [], traces: {}}
    - day: []
    - night:
        - [Cop, block, Sheriff]  # refused
        - [Cop, block, Ann]
        - [Boss, scare, Ann, Ben]
      expect: {silenced: [Ben], refused: [0]}

"cop + maniac: a bloody kill gets through, and healing does not":
  players: {Boss: rank1, Doc: doctor, Cop: cop, Maniac: maniac, Ann: citizen, Zed: citizen}
  phases:
    - night:
        - [Cop, block, Ann]
        - [Maniac, butcher, Ann]
        - [Doc, heal, Ann]
      expect: {died: [Cop, Ann]}

"cop + lawyer: an alibi gets through":
  players: {Boss: rank1, Lawyer: lawyer, Cop: cop, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Cop, block, Ann]
        - [Lawyer, alibi, Ann]
    - day:
        - [Ben, red, Ann]

"cop + alcoholic: the drink gets through":
  players: {Boss: rank1, Alcoholic: alcoholic, Cop: cop, Sheriff: sheriff, Ann: citizen, Zed: citizen}
  phases:
    - night:
        - [Cop, block, Sheriff]
        - [Alcoholic, drink, Sheriff]
        - [Sheriff, kill, Ann]
    - day: []
    - night: []
      expect: {died: [Ann]}
