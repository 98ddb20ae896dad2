By default the first citizen is mayor:
  players: {Don: don, Max: mafia, Doc: doctor, Ann: citizen, Ben: citizen, Cat: citizen}
  phases:
    - night: []
    - day:
        - [Doc, vote, Don]
        - [Ben, vote, Cat]
        - [Ann, vote, Max]
        - close
        - [Ann, convict]
      expect: {died: [Max]}

Else the first of the town:
  players: {Don: don, Max: mafia, Doc: doctor, Com: commissar, Cas: casanova, Bod: bodyguard}
  phases:
    - night: []
    - day:
        - [Com, vote, Don]
        - [Doc, vote, Max]
        - close
        - [Doc, convict]
      expect: {died: [Max]}

The office passes by lot to a citizen:
  players: {Don: don, Max: mafia, Doc: doctor, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night:
        - [Don, kill, Ann]
      luck: {mayor: [Doc, Cat]}
      expect: {died: [Ann]}
    - day:
        - [Ben, vote, Don]
        - [Doc, vote, Dan]
        - [Cat, vote, Max]
        - close
        - [Ben, convict]
      expect: {died: [Max]}

Failing that to any town player:
  players: {Don: don, Max: mafia, Kil: killer, Doc: doctor, Com: commissar, Cas: casanova, Ann: citizen}
  phases:
    - night:
        - [Don, kill, Ann]
      luck: {mayor: [Kil, Don, Com]}
      expect: {died: [Ann]}
    - day:
        - [Doc, vote, Don]
        - [Kil, vote, Cas]
        - [Com, vote, Max]
        - close
        - [Doc, convict]
      expect: {died: [Max]}

Deaths that happen together are applied first:
  players: {Don: don, Max: mafia, Kil: killer, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen, Eve: citizen}
  phases:
    - night: []
    - day: []
    - night:
        - [Don, kill, Ann]
        - [Kil, kill, Ben]
      expect: {died: [Ann, Ben]}
    - day:
        - [Dan, vote, Don]
        - [Cat, vote, Max]
        - close
        - [Dan, convict]
      expect: {died: [Max]}

A citizen revived by the mayor can take the office:
  players: {Don: don, Max: mafia, Hea: healer, Doc: doctor, Com: commissar, Cas: casanova, Ann: citizen}
  mayor: Hea
  phases:
    - night:
        - [Don, kill, Ann]
      expect: {died: [Ann]}
    - day:
        - [Hea, revive, Ann]
        - [Doc, vote, Don]
        - [Ann, vote, Max]
        - close
        - [Doc, convict]
      expect: {died: [Max, Hea]}

It does not come back with a revived player:
  players: {Don: don, Max: mafia, Hea: healer, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night:
        - [Don, kill, Ann]
      expect: {died: [Ann]}
    - day:
        - [Hea, revive, Ann]
        - [Ann, vote, Don]
        - [Ben, vote, Max]
        - close
        - [Ann, convict]
      expect: {died: [Max, Hea]}

It passes at once, and the vote already cast decides:
  players: {Don: don, Max: mafia, Kam: kamikaze, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night: []
    - day:
        - [Cat, vote, Don]
        - [Ben, vote, Max]
        - [Kam, boom, Ann]
        - close
        - [Cat, convict]
      expect: {died: [Max, Kam, Ann]}
