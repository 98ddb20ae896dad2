Roles pass on after the report:
  players:
    {Boss: rank1, Second: rank2, Com: commissar, Sergeant: sergeant, Sheriff: sheriff, Werewolf: werewolf,
     Maniac: maniac, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen, Eve: citizen, Fay: citizen,
     Zed: citizen}
  phases:
    - night:
        - [Sheriff, kill, Boss]
        - [Boss, kill, Com, Maniac]
        - [Second, pass]
        - [Sergeant, check, Ann]  # refused
        - [Werewolf, kill, Ann]  # refused
      expect:
        died: [Boss, Com, Maniac]
        revealed: {Boss: rank1, Com: commissar, Maniac: maniac}
        refused: [3, 4]
    - day: []
    - night:
        - [Second, kill, Ann]
        - [Werewolf, kill, Ben]
        - [Sergeant, check, Second]
      expect: {died: [Ann, Ben], answers: [{to: Sergeant, about: [Second], answer: mafia}]}
