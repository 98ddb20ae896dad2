"witness + courtesan: an infection is no attack":
  players: {Boss: rank1, Witness: witness, Courtesan: courtesan, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Courtesan, infect, Ann]
    - day: []
    - night:
        - [Witness, watch, Ann]
      expect: {died: [Ann], answers: [{to: Witness, about: [Ann], answer: []}]}

"witness + bomber: the bomber's is an attack, and so is a hire":
  players: {Boss: rank1, Merc: mercenary, Bomber: bomber, Witness: witness, Ann: citizen, Zed: citizen}
  phases:
    - night:
        - [Boss, kill, Bomber]
        - [Bomber, mark, Ann]
        - [Merc, hire, Boss, Ann]
        - [Witness, watch, Ann]
      expect:
        died: [Bomber, Ann]
        answers:
          - {to: Merc, about: [Boss], answer: yes}
          - {to: Witness, about: [Ann], answer: [Merc, Bomber]}

"witness + avenger: revenge is no attack":
  players: {Boss: rank1, Witness: witness, Avenger: avenger, Sheriff: sheriff, Ann: citizen, Zed: citizen}
  phases:
    - night:
        - [Sheriff, kill, Avenger]
        - [Witness, watch, Sheriff]
      expect: {died: [Avenger, Sheriff], answers: [{to: Witness, about: [Sheriff], answer: []}]}

A blocked order attacked nobody:
  players: {Boss: rank1, Girl: girl, Witness: witness, Avenger: avenger, Sheriff: sheriff, Zed: citizen}
  phases:
    - night:
        - [Boss, kill, Avenger]
        - [Girl, block, Boss]
        - [Sheriff, kill, Avenger]
        - [Witness, watch, Avenger]
      expect: {died: [Avenger, Sheriff], answers: [{to: Witness, about: [Avenger], answer: [Sheriff]}]}
