The attacker dies (nmnl):
  ruleset: nmnl
  house: {options: {trial_below: 0}, roles: {own: {side: town, moves: [{effect: guard}]}}}
  players: {Boss: don, Own: own, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  winner: town
  phases:
    - night:
        - [Boss, kill, Ann]
        - [Own, guard, Ann]
      expect: {died: [Boss]}

The guard dies in the target's place (forum):
  ruleset: forum
  house: {options: {missed_vote_penalty: 0, missed_votes_to_remove: 0}, roles: {own: {side: town, moves: [{effect: guard}]}}}
  players: {Boss: rank1, Own: own, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night:
        - [Boss, kill, Ann]
        - [Own, guard, Ann]
      expect: {died: [Own]}
