He blocks, may take the vote, and may repeat:
  players:
    {Boss: rank1, Blackmailer: blackmailer, Sheriff: sheriff, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Blackmailer, block, Sheriff]
        - [Sheriff, kill, Ann]
      luck: {silence: [Blackmailer]}
      expect: {silenced: [Sheriff]}
    - day: []
    - night:
        - [Blackmailer, block, Sheriff]
        - [Sheriff, kill, Ann]
      expect: {silenced: []}
