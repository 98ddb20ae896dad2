The boss is exposed even if nobody died:
  players: {Boss: rank1, Second: rank2, Doc: doctor, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Second, kill_scare, Ann, Ben]
        - [Doc, heal, Ann]
      luck: {exposed: [Boss]}
      expect: {revealed: {Boss: rank1}, silenced: [Ben]}

An exposed boss who died is shown with his death:
  players: {Boss: rank1, Second: rank2, Sheriff: sheriff, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Boss, kill, Ann, Ben]
        - [Sheriff, kill, Boss]
        - [Second, pass]
      luck: {exposed: [Boss]}
      expect: {died: [Boss, Ann, Ben], revealed: {Boss: rank1}}

A single kill risks nothing:
  players: {Boss: rank1, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen, Zed: citizen}
  phases:
    - night:
        - [Boss, kill, Ann]
      luck: {exposed: [Boss]}
      expect: {died: [Ann], revealed: {}}
    - day:
        - [Boss, red, Ben]
        - [Ben, blue, Zed]
        - [Cat, blue, Zed]
        - [Dan, blue, Zed]
        - [Zed, blue, Dan]
      expect: {died: [Ben]}

A blocked double kill risks nothing:
  players: {Boss: rank1, Girl: girl, Ann: citizen, Ben: citizen, Cat: citizen, Zed: citizen}
  phases:
    - night:
        - [Boss, kill, Ann, Ben]
        - [Girl, block, Boss]
      luck: {exposed: [Boss]}
      expect: {revealed: {}}
    - day:
        - [Boss, red, Ben]
        - [Girl, blue, Zed]
        - [Ann, blue, Zed]
        - [Ben, blue, Zed]
        - [Cat, blue, Zed]
        - [Zed, blue, Cat]
      expect: {died: [Ben]}

After a double kill his vote secretly counts for nothing, for one day:
  players: {Boss: rank1, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen, Eve: citizen, Zed: citizen}
  phases:
    - night:
        - [Boss, kill, Ann, Ben]
      expect: {died: [Ann, Ben], silenced: [], revealed: {}}
    - day:
        - [Boss, red, Cat]
        - [Cat, blue, Zed]
        - [Dan, blue, Zed]
        - [Eve, blue, Zed]
        - [Zed, blue, Eve]
    - night: []
    - day:
        - [Boss, red, Cat]
        - [Cat, blue, Zed]
        - [Dan, blue, Zed]
        - [Eve, blue, Zed]
        - [Zed, blue, Eve]
      expect: {died: [Cat]}

So it does after scaring half of the living:
  players: {Boss: rank1, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Boss, scare, Ann, Ben]
      expect: {silenced: [Ann, Ben]}
    - day:
        - [Boss, red, Ann]
        - [Zed, blue, Boss]

Scaring fewer than half costs nothing:
  players: {Boss: rank1, Ann: citizen, Ben: citizen, Cat: citizen, Zed: citizen}
  phases:
    - night:
        - [Boss, scare, Ann, Ben]
      expect: {silenced: [Ann, Ben]}
    - day:
        - [Boss, red, Ann]
        - [Cat, blue, Zed]
        - [Zed, blue, Cat]
      expect: {died: [Ann]}
