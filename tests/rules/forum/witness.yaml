He learns every attacker, successful or not, with the boss for the mafia:
  players:
    {Boss: rank1, Second: rank2, Cop: cop, Witness: witness, Maniac: maniac, Ann: citizen, Zed: citizen}
  phases:
    - night:
        - [Witness, watch, Ann]
        - [Second, kill, Ann]
        - [Maniac, kill, Ann]
        - [Cop, block, Ann]
      expect: {answers: [{to: Witness, about: [Ann], answer: [Boss, Maniac]}]}
