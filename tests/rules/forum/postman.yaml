The recipient is told, once a game:
  players: {Boss: rank1, Postman: postman, Sniper: sniper, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Postman, post, Sniper, Ann]
      expect: {answers: [{to: Ann, about: [Sniper], answer: not_mafia}]}
    - day: []
    - night:
        - [Postman, post, Boss, Postman]  # refused
        - [Postman, post, Boss, Ben]
      expect: {answers: [{to: Ben, about: [Boss], answer: mafia}], refused: [0]}
    - day:
        - [Boss, blue, Zed]
        - [Postman, blue, Zed]
        - [Sniper, blue, Zed]
        - [Ann, blue, Zed]
        - [Ben, blue, Zed]
        - [Zed, blue, Ben]
    - night:
        - [Postman, post, Boss, Ann]  # refused
      expect: {refused: [0]}

A letter comes after the recipient's own answer:
  players: {Boss: rank1, Com: commissar, Postman: postman, Sniper: sniper, Ann: citizen, Zed: citizen}
  phases:
    - night:
        - [Postman, post, Sniper, Com]
        - [Com, check, Sniper]
      expect:
        answers:
          - {to: Com, about: [Sniper], answer: sniper}
          - {to: Com, about: [Sniper], answer: not_mafia}
