With 11 alive a role is announced, and with 10 it is not:
  players:
    {Boss: rank1, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen, Eve: citizen, Fay: citizen,
     Gus: citizen, Hal: citizen, Ida: citizen, Zed: citizen}
  phases:
    - night:
        - [Boss, kill, Ann]
      expect: {died: [Ann], revealed: {Ann: citizen}}
    - day:
        - [Ben, red, Cat]
      expect: {died: [Cat], revealed: {}}

As many are shown as there were players above 10, by lot:
  players:
    {Boss: rank1, Sheriff: sheriff, Tramp: tramp, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen,
     Eve: citizen, Fay: citizen, Gus: citizen, Hal: citizen, Zed: citizen}
  phases:
    - night:
        - [Boss, kill, Ann, Ben]
        - [Sheriff, kill, Tramp]
      luck: {reveal: [Ben, Tramp]}
      expect: {died: [Tramp, Ann, Ben], revealed: {Ben: citizen, Tramp: tramp}}

A role that another rule shows or hides uses up no place:
  players:
    {Boss: rank1, Maniac: maniac, Sniper: sniper, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen,
     Eve: citizen, Fay: citizen, Gus: citizen, Zed: citizen}
  phases:
    - night:
        - [Maniac, butcher, Ann]
        - [Sniper, kill, Ben]
        - [Boss, kill, Cat]
      luck: {reveal: [Ann, Ben]}
      expect: {died: [Ann, Ben, Cat], revealed: {Ann: citizen, Cat: citizen}}

Unmask is thrown only after the lot:
  players:
    {Boss: rank1, Com: commissar, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen, Eve: citizen,
     Fay: citizen, Gus: citizen, Hal: citizen, Zed: citizen}
  phases:
    - night:
        - [Com, kill, Ann]
        - [Boss, kill, Ben]
      luck: {reveal: [Ben], unmask: [Com]}
      expect: {died: [Ann, Ben], revealed: {Ann: citizen, Ben: citizen}}

By day the condemned comes first:
  players:
    {Boss: rank1, Second: rank2, Rake: rake, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen,
     Eve: citizen, Fay: citizen, Gus: citizen, Zed: citizen}
  phases:
    - night:
        - [Rake, mark, Second]
    - day:
        - [Ann, red, Rake]
      expect: {died: [Second, Rake], revealed: {Rake: rake}}

By day the living are counted after the removals:
  players:
    {Boss: rank1, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen, Eve: citizen, Fay: citizen,
     Gus: citizen, Hal: citizen, Ida: citizen, Zed: citizen}
  phases:
    - night: []
    - day:
        - [Boss, blue, Zed]
        - [Cat, blue, Zed]
        - [Dan, blue, Zed]
        - [Eve, blue, Zed]
        - [Fay, blue, Zed]
        - [Gus, blue, Zed]
        - [Hal, blue, Zed]
        - [Ida, blue, Zed]
        - [Zed, blue, Ida]
    - night: []
    - day:
        - [Ben, red, Cat]
        - [Boss, blue, Zed]
        - [Cat, blue, Zed]
        - [Dan, blue, Zed]
        - [Eve, blue, Zed]
        - [Fay, blue, Zed]
        - [Gus, blue, Zed]
        - [Hal, blue, Zed]
        - [Ida, blue, Zed]
        - [Zed, blue, Ida]
      expect: {died: [Ann, Cat], revealed: {}}

The sniper's victim stays hidden, and the lot passes over him:
  players:
    {Boss: rank1, Sniper: sniper, Doctor: doctor, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen,
     Eve: citizen, Fay: citizen, Gus: citizen, Zed: citizen}
  phases:
    - night:
        - [Sniper, kill, Ann]
        - [Boss, kill, Ben, Doctor]
        - [Doctor, serum, Zed]
      luck: {reveal: [Ann, Doctor], exposed: [Doctor]}
      expect: {died: [Doctor, Ann, Ben], revealed: {Doctor: doctor, Ben: citizen, Zed: citizen}}

Whom the doctor saved from the sniper alone is shown like any other:
  players:
    {Boss: rank1, Sniper: sniper, Doctor: doctor, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen,
     Eve: citizen, Fay: citizen, Gus: citizen, Zed: citizen}
  phases:
    - night:
        - [Sniper, kill, Ann]
        - [Boss, kill, Ann]
        - [Doctor, heal_from, sniper]
      expect: {died: [Ann], revealed: {Ann: citizen}}
