It tells the mafia from the rest (nmnl):
  ruleset: nmnl
  house: {options: {trial_below: 0}, roles: {own: {side: town, moves: [{effect: check}]}}}
  players: {Boss: don, Own: own, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night:
        - [Own, check, Boss]
      expect: {answers: [{to: Own, about: [Boss], answer: mafia}]}
    - day: []
    - night:
        - [Own, check, Ann]
      expect: {answers: [{to: Own, about: [Ann], answer: not_mafia}]}

It tells the mafia from the rest (forum):
  ruleset: forum
  house: {options: {missed_vote_penalty: 0, missed_votes_to_remove: 0}, roles: {own: {side: town, moves: [{effect: check}]}}}
  players: {Boss: rank1, Own: own, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night:
        - [Own, check, Boss]
      expect: {answers: [{to: Own, about: [Boss], answer: mafia}]}
    - day: []
    - night:
        - [Own, check, Ann]
      expect: {answers: [{to: Own, about: [Ann], answer: not_mafia}]}
