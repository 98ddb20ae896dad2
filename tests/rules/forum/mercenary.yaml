On yes he attacks, and may never hire that employer again:
  players: {Boss: rank1, Merc: mercenary, Sheriff: sheriff, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Merc, hire, Sheriff, Sheriff]  # refused
        - [Merc, hire, Sheriff, Ann]
      expect: {died: [Ann], answers: [{to: Merc, about: [Sheriff], answer: yes}], refused: [0]}
    - day: []
    - night:
        - [Merc, hire, Sheriff, Ben]  # refused
        - [Merc, hire, Sheriff]  # refused
      expect: {refused: [0, 1]}

Without a victim the employer stays available:
  players: {Boss: rank1, Merc: mercenary, Lawyer: lawyer, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Merc, hire, Lawyer]
      expect: {answers: [{to: Merc, about: [Lawyer], answer: yes}]}
    - day: []
    - night:
        - [Merc, hire, Lawyer, Ann]
      expect: {died: [Ann]}

On no he attacks nobody:
  players: {Boss: rank1, Merc: mercenary, Courtesan: courtesan, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Merc, hire, Courtesan, Ann]
      expect: {answers: [{to: Merc, about: [Courtesan], answer: no}]}
    - day: []
    - night:
        - [Merc, hire, Courtesan, Ann]
