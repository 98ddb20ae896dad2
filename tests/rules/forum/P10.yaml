Guard and confess are refused until the maniac is found:
  players: {Boss: rank1, Maniac: maniac, Fan: fan, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Fan, guard]  # refused
        - [Fan, confess]  # refused
        - [Fan, search, Ann]
        - [Maniac, pass]
      expect: {refused: [0, 1]}
    - day: []
    - night:
        - [Fan, guard]  # refused
      expect: {refused: [0]}

"fan + rake: confess covers a maniac marked by a hanged rake":
  players: {Boss: rank1, Rake: rake, Maniac: maniac, Fan: fan, Ann: citizen, Zed: citizen}
  phases:
    - night:
        - [Fan, search, Maniac]
    - day: []
    - night:
        - [Fan, confess]
        - [Rake, mark, Maniac]
    - day:
        - [Ann, red, Rake]
        - [Boss, blue, Zed]
        - [Rake, blue, Zed]
        - [Maniac, blue, Zed]
        - [Fan, blue, Zed]
        - [Zed, blue, Ann]
      expect: {died: [Rake, Fan]}
