Nobody votes before the first day:
  players: {Don: don, Ann: citizen, Ben: citizen, Cat: citizen}
  phases:
    - night:
        - [Ann, vote, Don]  # refused
        - [Ann, abstain]  # refused
        - close
      expect: {refused: [0, 1]}
