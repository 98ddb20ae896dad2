"dandelion + doctor: even a heal kills him":
  players: {Boss: rank1, Doc: doctor, Dandelion: dandelion, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Doc, heal, Dandelion]
      expect: {died: [Dandelion]}

An order that is not carried out does not:
  players: {Boss: rank1, Second: rank2, Girl: girl, Tramp: tramp, Dandelion: dandelion, Zed: citizen}
  phases:
    - night:
        - [Tramp, check, Dandelion]
        - [Girl, block, Tramp]
        - [Second, kill, Dandelion]
        - [Boss, pass]

"dandelion + postman: he may get a letter, and dies of one about him":
  players: {Boss: rank1, Dandelion: dandelion, Postman: postman, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Postman, post, Boss, Dandelion]
      expect: {answers: [{to: Dandelion, about: [Boss], answer: mafia}]}
    - day: []
    - night:
        - [Postman, post, Dandelion, Ann]
      expect: {died: [Dandelion]}
