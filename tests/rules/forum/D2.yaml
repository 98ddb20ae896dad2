A miss is two red votes:
  players: {Boss: rank1, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen, Zed: citizen}
  phases:
    - night: []
    - day:
        - [Ben, red, Cat]
        - [Boss, blue, Zed]
        - [Cat, blue, Zed]
        - [Dan, blue, Zed]
        - [Zed, blue, Dan]
      expect: {died: [Ann]}

Two red votes tie with a miss:
  players: {Boss: rank1, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen, Zed: citizen}
  phases:
    - night: []
    - day:
        - [Ben, red, Cat]
        - [Dan, red, Cat]
        - [Boss, blue, Zed]
        - [Cat, blue, Zed]
        - [Zed, blue, Dan]

A second miss removes in secret, and votes on the removed lapse:
  players:
    {Boss: rank1, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen, Eve: citizen, Fay: citizen,
     Gus: citizen, Hal: citizen, Ida: citizen, Jon: citizen, Kim: citizen, Zed: citizen}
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
        - [Jon, blue, Zed]
        - [Kim, blue, Zed]
        - [Zed, blue, Kim]
    - night: []
    - day:
        - [Ben, red, Ann]
        - [Cat, red, Ann]
        - [Dan, red, Eve]
        - [Boss, blue, Zed]
        - [Eve, blue, Zed]
        - [Fay, blue, Zed]
        - [Gus, blue, Zed]
        - [Hal, blue, Zed]
        - [Ida, blue, Zed]
        - [Jon, blue, Zed]
        - [Kim, blue, Zed]
        - [Zed, blue, Kim]
      expect: {died: [Ann, Eve], revealed: {Eve: citizen}}

If the removal ends the game, nobody hangs:
  players: {Boss: rank1, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen, Zed: citizen}
  phases:
    - night: []
    - day:
        - [Ben, blue, Zed]
        - [Cat, blue, Zed]
        - [Dan, blue, Zed]
        - [Zed, blue, Dan]
    - night: []
    - day:
        - [Ann, red, Ben]
        - [Ben, blue, Zed]
        - [Cat, blue, Zed]
        - [Dan, blue, Zed]
        - [Zed, blue, Dan]
      expect: {died: [Boss]}
  winner: town

Having no vote is no miss:
  players: {Boss: rank1, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen, Zed: citizen}
  phases:
    - night:
        - [Boss, scare, Ann]
      expect: {silenced: [Ann]}
    - day:
        - [Boss, blue, Zed]
        - [Ben, blue, Zed]
        - [Cat, blue, Zed]
        - [Dan, blue, Zed]
        - [Zed, blue, Dan]

A vote on a player whom the moderator removes is no miss:
  players: {Boss: rank1, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen, Zed: citizen}
  phases:
    - night: []
    - day:
        - [Ann, red, Ben]
        - {remove: Ben}
        - [Boss, blue, Zed]
        - [Cat, blue, Zed]
        - [Dan, blue, Zed]
        - [Zed, blue, Dan]
      expect: {died: [Ben]}
