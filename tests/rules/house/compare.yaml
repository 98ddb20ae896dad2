It tells like from unlike (nmnl):
  ruleset: nmnl
  house: {options: {trial_below: 0}, roles: {own: {side: town, moves: [{effect: compare}]}}}
  players: {Boss: don, Own: own, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night:
        - [Own, compare, Ann, Ben]
      expect: {answers: [{to: Own, about: [Ann, Ben], answer: same}]}
    - day: []
    - night:
        - [Own, compare, Boss, Ann]
      expect: {answers: [{to: Own, about: [Boss, Ann], answer: different}]}

It tells like from unlike (forum):
  ruleset: forum
  house: {options: {missed_vote_penalty: 0, missed_votes_to_remove: 0}, roles: {own: {side: town, moves: [{effect: compare}]}}}
  players: {Boss: rank1, Own: own, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night:
        - [Own, compare, Ann, Ben]
      expect: {answers: [{to: Own, about: [Ann, Ben], answer: same}]}
    - day: []
    - night:
        - [Own, compare, Boss, Ann]
      expect: {answers: [{to: Own, about: [Boss, Ann], answer: different}]}
