It answers yes or no (nmnl):
  ruleset: nmnl
  house: {options: {trial_below: 0}, roles: {own: {side: town, moves: [{effect: find, role: don}]}}}
  players: {Boss: don, Own: own, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night:
        - [Own, find, Boss]
      expect: {answers: [{to: Own, about: [Boss], answer: yes}]}
    - day: []
    - night:
        - [Own, find, Ann]
      expect: {answers: [{to: Own, about: [Ann], answer: no}]}

It answers yes or no (forum):
  ruleset: forum
  house: {options: {missed_vote_penalty: 0, missed_votes_to_remove: 0}, roles: {own: {side: town, moves: [{effect: find, role: rank1}]}}}
  players: {Boss: rank1, Own: own, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night:
        - [Own, find, Boss]
      expect: {answers: [{to: Own, about: [Boss], answer: yes}]}
    - day: []
    - night:
        - [Own, find, Ann]
      expect: {answers: [{to: Own, about: [Ann], answer: no}]}
