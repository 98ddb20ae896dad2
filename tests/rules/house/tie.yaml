With nobody there is no runoff:
  ruleset: nmnl
  house: {options: {tie: nobody, trial_below: 0}}
  players: {Don: don, Max: mafia, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen, Eve: citizen}
  mayor: Ann
  phases:
    - night: []
    - day:
        - [Ben, vote, Cat]
        - [Dan, vote, Eve]
        - close
        - [Don, vote, Cat]  # refused
      expect: {refused: [3]}

The mayor breaks a tie first:
  ruleset: nmnl
  house: {options: {tie: nobody, trial_below: 0}}
  players: {Don: don, Max: mafia, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen, Eve: citizen}
  mayor: Ann
  phases:
    - night: []
    - day:
        - [Ann, vote, Cat]
        - [Dan, vote, Eve]
      expect: {died: [Cat]}

With all, the tied hang together:
  ruleset: forum
  house: {options: {tie: all, missed_vote_penalty: 0, missed_votes_to_remove: 0}}
  players: {Boss: rank1, Two: rank2, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen, Eve: citizen}
  phases:
    - night: []
    - day:
        - [Boss, red, Ann]
        - [Two, red, Ben]
      expect: {died: [Ann, Ben]}

Each of the tied is defended by their own blue:
  ruleset: forum
  house: {options: {tie: all, missed_vote_penalty: 0, missed_votes_to_remove: 0}}
  players: {Boss: rank1, Two: rank2, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen, Eve: citizen}
  phases:
    - night: []
    - day:
        - [Boss, red, Ann]
        - [Two, red, Ben]
        - [Cat, blue, Ann]
        - [Dan, blue, Ann]
      expect: {died: [Ben]}

With no red nobody is tied:
  ruleset: forum
  house: {options: {tie: all, missed_vote_penalty: 0, missed_votes_to_remove: 0}}
  players: {Boss: rank1, Two: rank2, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen, Eve: citizen}
  phases:
    - night: []
    - day:
        - [Boss, blue, Ann]

The lot says which of the tied is shown:
  ruleset: forum
  house: {options: {tie: all, reveal_above: 6, missed_vote_penalty: 0, missed_votes_to_remove: 0}}
  players: {Boss: rank1, Two: rank2, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen, Eve: citizen}
  phases:
    - night: []
    - day:
        - [Boss, red, Ann]
        - [Ann, red, Two]
      luck: {reveal: [Ann]}
      expect: {died: [Two, Ann], revealed: {Ann: citizen}}

A revote is among the tied, and is counted afresh:
  ruleset: forum
  house: {options: {tie: revote, missed_vote_penalty: 0, missed_votes_to_remove: 0}}
  players: {Boss: rank1, Two: rank2, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen, Eve: citizen}
  phases:
    - night: []
    - day:
        - [Boss, red, Ann]
        - [Two, red, Ben]
        - close
        - [Cat, red, Dan]  # refused
        - [Cat, blue, Dan]  # refused
        - [Cat, red, Ben]
      expect: {died: [Ben], refused: [3, 4]}

A second tie hangs nobody:
  ruleset: forum
  house: {options: {tie: revote, missed_vote_penalty: 0, missed_votes_to_remove: 0}}
  players: {Boss: rank1, Two: rank2, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen, Eve: citizen}
  phases:
    - night: []
    - day:
        - [Boss, red, Ann]
        - [Two, red, Ben]
        - close
        - [Boss, red, Ann]
        - [Two, red, Ben]
        - close
        - [Cat, red, Ann]  # refused
      expect: {refused: [6]}

Blue defends in a revote:
  ruleset: forum
  house: {options: {tie: revote, missed_vote_penalty: 0, missed_votes_to_remove: 0}}
  players: {Boss: rank1, Two: rank2, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen, Eve: citizen}
  phases:
    - night: []
    - day:
        - [Boss, red, Ann]
        - [Two, red, Ben]
        - close
        - [Boss, red, Ann]
        - [Cat, blue, Ann]
        - [Dan, blue, Ann]

Missing a revote costs nothing, and the first ballot's penalty stands for the day:
  ruleset: forum
  house: {options: {tie: revote}}
  players: {Boss: rank1, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night: []
    - day:
        - [Boss, red, Ben]
        - [Cat, red, Ben]
        - [Ben, blue, Cat]
        - [Dan, blue, Cat]
        - close
        - [Boss, red, Ben]
      expect: {died: [Ann]}
