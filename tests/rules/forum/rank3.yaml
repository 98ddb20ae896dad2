He becomes boss ahead of the reporter:
  players: {Third: rank3, Reporter: reporter, Ann: citizen, Ben: citizen, Cat: citizen, Zed: citizen}
  phases:
    - night:
        - [Third, kill, Ann]
        - [Reporter, interview, Ben]
        - [Reporter, kill, Cat]  # refused
      expect: {died: [Ann], interviews: [citizen], refused: [2]}
