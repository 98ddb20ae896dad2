The infected dies next night, even if she has died, and may lose the vote:
  players: {Boss: rank1, Courtesan: courtesan, Ann: citizen, Ben: citizen, Cat: citizen, Zed: citizen}
  phases:
    - night:
        - [Courtesan, infect, Ann]
        - [Boss, kill, Courtesan]
      luck: {silence: [Courtesan]}
      expect: {died: [Courtesan], silenced: [Ann]}
    - day: []
    - night: []
      expect: {died: [Ann]}

"courtesan + doctor: on the first night he undoes it and its loss of vote":
  players: {Boss: rank1, Doc: doctor, Courtesan: courtesan, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Courtesan, infect, Ann]
        - [Doc, heal, Ann]
      luck: {silence: [Courtesan]}
      expect: {silenced: []}
    - day: []
    - night: []

The doctor undoes it on the second night:
  players: {Boss: rank1, Doc: doctor, Courtesan: courtesan, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Courtesan, infect, Ann]
    - day: []
    - night:
        - [Doc, heal, Ann]

"courtesan + cop: he undoes it on either night":
  players: {Boss: rank1, Cop: cop, Courtesan: courtesan, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Courtesan, infect, Ann]
        - [Cop, block, Ann]
      luck: {silence: [Courtesan]}
      expect: {silenced: []}
    - day: []
    - night:
        - [Courtesan, infect, Ben]
    - day:
        - [Boss, blue, Zed]
        - [Cop, blue, Zed]
        - [Courtesan, blue, Zed]
        - [Ann, blue, Zed]
        - [Ben, blue, Zed]
        - [Zed, blue, Ben]
    - night:
        - [Cop, block, Ben]

"courtesan + girl: she undoes it on the first night only":
  players: {Boss: rank1, Girl: girl, Courtesan: courtesan, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Courtesan, infect, Ann]
        - [Girl, block, Ann]
      luck: {silence: [Courtesan]}
      expect: {silenced: []}
    - day: []
    - night:
        - [Courtesan, infect, Ben]
    - day:
        - [Boss, blue, Zed]
        - [Girl, blue, Zed]
        - [Courtesan, blue, Zed]
        - [Ann, blue, Zed]
        - [Ben, blue, Zed]
        - [Zed, blue, Ben]
    - night:
        - [Girl, block, Ben]
      expect: {died: [Ben]}

"courtesan + bomber: dying of it, he attacks his mark if the coin says so":
  players: {Boss: rank1, Bomber: bomber, Courtesan: courtesan, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Courtesan, infect, Bomber]
    - day: []
    - night:
        - [Bomber, mark, Ann]
      luck: {bomb: [Bomber]}
      expect: {died: [Bomber, Ann]}

Without that luck he dies alone:
  players: {Boss: rank1, Bomber: bomber, Courtesan: courtesan, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Courtesan, infect, Bomber]
    - day: []
    - night:
        - [Bomber, mark, Ann]
      expect: {died: [Bomber]}

"courtesan + maniac: linked, they win together":
  players: {Boss: rank1, Maniac: maniac, Courtesan: courtesan}
  linked: true
  phases:
    - night:
        - [Maniac, kill, Boss]
        - [Courtesan, pass]
      expect: {died: [Boss]}
  winner: maniac

Unlinked, she wins only alone:
  players: {Boss: rank1, Maniac: maniac, Courtesan: courtesan}
  phases:
    - night:
        - [Maniac, kill, Boss]
        - [Courtesan, infect, Maniac]
      expect: {died: [Boss]}
    - day: []
    - night: []
      expect: {died: [Maniac]}
  winner: courtesan
