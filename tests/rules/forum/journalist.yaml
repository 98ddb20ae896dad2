There are three camps:
  players:
    {Boss: rank1, Doc: doctor, Journalist: journalist, Maniac: maniac, Sniper: sniper, Ann: citizen,
     Zed: citizen}
  phases:
    - night:
        - [Journalist, compare, Maniac, Sniper]
      expect: {answers: [{to: Journalist, about: [Maniac, Sniper], answer: same}]}
    - day: []
    - night:
        - [Journalist, compare, Boss, Maniac]
      expect: {answers: [{to: Journalist, about: [Boss, Maniac], answer: different}]}
    - day:
        - [Boss, blue, Zed]
        - [Doc, blue, Zed]
        - [Journalist, blue, Zed]
        - [Maniac, blue, Zed]
        - [Sniper, blue, Zed]
        - [Ann, blue, Zed]
        - [Zed, blue, Ann]
    - night:
        - [Journalist, compare, Ann, Journalist]  # refused
        - [Journalist, compare, Ann, Doc]
      expect: {answers: [{to: Journalist, about: [Doc, Ann], answer: same}], refused: [0]}
