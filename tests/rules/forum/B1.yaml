The boss is the first living in the rulebook's order:
  players:
    {Reporter: reporter, Alcoholic: alcoholic, Blackmailer: blackmailer, Thug: thug, Lawyer: lawyer,
     Ann: citizen, Ben: citizen, Cat: citizen, Zed: citizen}
  phases:
    - night:
        - [Lawyer, kill, Ann]  # refused
        - [Thug, kill, Ann]  # refused
        - [Blackmailer, kill, Ann]  # refused
        - [Alcoholic, kill, Ann]  # refused
        - [Reporter, kill, Ann]
      expect: {died: [Ann], refused: [0, 1, 2, 3]}
    - day:
        - [Zed, red, Reporter]
      expect: {died: [Reporter]}
    - night:
        - [Blackmailer, kill, Ben]  # refused
        - [Alcoholic, drink, Ben]  # refused
        - [Alcoholic, kill, Ben]
      expect: {died: [Ben], refused: [0, 1]}

As boss the reporter loses his own move:
  players: {Reporter: reporter, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen, Zed: citizen}
  phases:
    - night:
        - [Reporter, interview, Ann]  # refused
      expect: {interviews: [], refused: [0]}

As boss the lawyer loses his own move:
  players: {Lawyer: lawyer, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen, Zed: citizen}
  phases:
    - night:
        - [Lawyer, alibi, Ann]  # refused
        - [Lawyer, kill, Ann]
      expect: {died: [Ann], refused: [0]}

As boss the blackmailer chooses between his order and the boss's:
  players: {Blackmailer: blackmailer, Tramp: tramp, Ann: citizen, Ben: citizen, Cat: citizen, Zed: citizen}
  phases:
    - night:
        - [Blackmailer, kill, Ann]
        - [Blackmailer, block, Tramp]
        - [Tramp, check, Ann]
      expect: {answers: [{to: Tramp, about: [Ann], answer: null}]}
    - day: []
    - night:
        - [Blackmailer, block, Tramp]
        - [Blackmailer, kill, Ann]
      expect: {died: [Ann]}
