He may give himself the alibi, and it holds when he becomes boss:
  players: {Boss: rank1, Lawyer: lawyer, Sheriff: sheriff, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Lawyer, alibi, Lawyer]
        - [Sheriff, kill, Boss]
      expect: {died: [Boss]}
    - day:
        - [Ann, red, Lawyer]

It holds when he has died:
  players: {Boss: rank1, Lawyer: lawyer, Sheriff: sheriff, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Lawyer, alibi, Boss]
        - [Sheriff, kill, Lawyer]
      expect: {died: [Lawyer]}
    - day:
        - [Ann, red, Boss]
