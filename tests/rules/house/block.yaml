It stops an order (nmnl):
  ruleset: nmnl
  house: {options: {trial_below: 0}, roles: {own: {side: town, moves: [{effect: block}]}}}
  players: {Boss: don, Own: own, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night:
        - [Boss, kill, Ann]
        - [Own, block, Boss]

It stops an order (forum):
  ruleset: forum
  house: {options: {missed_vote_penalty: 0, missed_votes_to_remove: 0}, roles: {own: {side: town, moves: [{effect: block}]}}}
  players: {Boss: rank1, Own: own, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night:
        - [Boss, kill, Ann]
        - [Own, block, Boss]
