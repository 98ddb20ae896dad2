In all else the table follows the catalogue:
  players:
    {Boss: rank1, Second: rank2, Third: rank3, Com: commissar, Doc: doctor, Blackmailer: blackmailer,
     Girl: girl, Maniac: maniac, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen, Zed: citizen}
  ruleset: forum49
  phases:
    - night:
        - [Second, kill, Ann]
        - [Blackmailer, block, Doc]
        - [Doc, heal, Ann]
        - [Maniac, butcher, Ben]
        - [Girl, block, Ben]
        - [Com, check, Boss]
      expect:
        died: [Girl, Ann, Ben]
        revealed: {Ann: citizen, Ben: citizen, Girl: girl}
        traces: {Ben: [maniac]}
        answers:
          - {to: Com, about: [Boss], answer: mafia}
