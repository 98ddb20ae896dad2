"thug + blackmailer: he blocks alike, but with no repeat":
  players:
    {Boss: rank1, Blackmailer: blackmailer, Thug: thug, Sheriff: sheriff, Ann: citizen, Ben: citizen,
     Zed: citizen}
  phases:
    - night:
        - [Thug, block, Sheriff]
        - [Sheriff, kill, Ann]
        - [Blackmailer, block, Ben]
      luck: {silence: [Thug]}
      expect: {silenced: [Sheriff]}
    - day: []
    - night:
        - [Thug, block, Sheriff]  # refused
        - [Blackmailer, block, Ben]
      expect: {refused: [0]}
