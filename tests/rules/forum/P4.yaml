A blocked serum and a blocked letter still count:
  players:
    {Boss: rank1, Doc: doctor, Thug: thug, Girl: girl, Postman: postman, Ann: citizen, Ben: citizen,
     Zed: citizen}
  phases:
    - night:
        - [Girl, block, Doc]
        - [Doc, serum, Ann]
        - [Thug, block, Postman]
        - [Postman, post, Boss, Ann]
      expect: {answers: [], revealed: {}}
    - day: []
    - night:
        - [Doc, serum, Ben]  # refused
        - [Postman, post, Ben, Ann]  # refused
      expect: {refused: [0, 1]}

A blocked hire does not use the employer up:
  players: {Boss: rank1, Merc: mercenary, Girl: girl, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Girl, block, Merc]
        - [Merc, hire, Boss, Ann]
      expect: {answers: [{to: Merc, about: [Boss], answer: null}]}
    - day: []
    - night:
        - [Merc, hire, Boss, Ann]
      expect: {died: [Ann], answers: [{to: Merc, about: [Boss], answer: yes}]}

A save of someone who was not about to die is not remembered:
  players: {Boss: rank1, Rean: reanimator, Ann: citizen, Ben: citizen, Cat: citizen, Zed: citizen}
  phases:
    - night:
        - [Rean, save, Ann]
    - day: []
    - night:
        - [Boss, kill, Ann]
        - [Rean, save, Ann]

Nor is the save of a reanimator who was not called:
  players: {Boss: rank1, Rean: reanimator, Girl: girl, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Girl, block, Rean]
        - [Rean, save, Ann]
    - day: []
    - night:
        - [Boss, kill, Ann]
        - [Rean, save, Ann]

"joker + reanimator: an idle save is no order for the joker either":
  players: {Boss: rank1, Rean: reanimator, Joker: joker, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Joker, copy, reanimator, save, Ann]
        - [Rean, pass]
    - day: []
    - night:
        - [Boss, kill, Ann]
        - [Joker, copy, reanimator, save, Ann]
    - day:
        - [Boss, blue, Zed]
        - [Rean, blue, Zed]
        - [Joker, blue, Zed]
        - [Ann, blue, Zed]
        - [Ben, blue, Zed]
        - [Zed, blue, Ben]
    - night:
        - [Joker, copy, reanimator, save, Ben]  # refused
      expect: {refused: [0]}
