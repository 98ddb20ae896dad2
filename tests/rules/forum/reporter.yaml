The report gives the role without the name:
  players: {Boss: rank1, Doc: doctor, Reporter: reporter, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Reporter, interview, Doc]
      expect: {interviews: [doctor], revealed: {}, answers: []}

A blocked interview gives nothing:
  players: {Boss: rank1, Doc: doctor, Reporter: reporter, Girl: girl, Ann: citizen, Zed: citizen}
  phases:
    - night:
        - [Reporter, interview, Doc]
        - [Girl, block, Reporter]
      expect: {interviews: [], answers: []}
