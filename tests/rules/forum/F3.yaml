He may heal from the same role night after night:
  players:
    {Boss: rank1, Doc: doctor, Maniac: maniac, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen,
     Eve: citizen, Fay: citizen, Gus: citizen, Hal: citizen, Ida: citizen, Zed: citizen}
  ruleset: forum49
  phases:
    - night:
        - [Doc, heal_from, mafia]
        - [Boss, kill, Ann]
    - day: []
    - night:
        - [Doc, heal_from, mafia]
        - [Boss, kill, Ann, Ben]
      expect: {died: [Ann]}
