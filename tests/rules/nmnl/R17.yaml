Abstaining is for the first ballot of day 1:
  players: {Don: don, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night: []
    - day:
        - [Ann, abstain]
        - [Ben, vote, Don]
        - [Cat, vote, Dan]
        - close
        - [Ann, abstain]  # refused
        - [Ben, vote, Don]
        - close
        - [Ann, abstain]  # refused
      expect: {refused: [4, 7]}
    - night: []
    - day:
        - [Ann, abstain]  # refused
      expect: {refused: [0]}
