"bomber + doctor: an attack sets him off even if it is healed":
  players: {Boss: rank1, Doc: doctor, Bomber: bomber, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Bomber, mark, Ann]
        - [Boss, kill, Bomber]
        - [Doc, heal, Bomber]
      expect: {died: [Ann]}

Without an attack nothing happens, and there is no repeat:
  players: {Boss: rank1, Bomber: bomber, Ann: citizen, Ben: citizen, Cat: citizen, Zed: citizen}
  phases:
    - night:
        - [Bomber, mark, Ann]
    - day: []
    - night:
        - [Bomber, mark, Ann]  # refused
      expect: {refused: [0]}

Blocked, he takes nobody along:
  players: {Boss: rank1, Girl: girl, Bomber: bomber, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Bomber, mark, Ann]
        - [Boss, kill, Bomber]
        - [Girl, block, Bomber]
      expect: {died: [Bomber]}
