The order of a player who is blown up is dropped:
  players: {Don: don, Com: commissar, Kam: kamikaze, Doc: doctor, Ann: citizen, Ben: citizen, Cat: citizen}
  phases:
    - night:
        - [Com, check, Don]
        - [Kam, boom, Com]
      expect: {died: [Com, Kam], answers: []}

An order that names him is dropped, and may be given again:
  players: {Don: don, Com: commissar, Jou: journalist, Kam: kamikaze, Ann: citizen, Ben: citizen, Cat: citizen}
  phases:
    - night:
        - [Com, check, Ann]
        - [Jou, compare, Ben, Ann]
        - [Don, kill, Ann]
        - [Kam, boom, Ann]
        - [Don, kill, Ben]
      expect: {died: [Kam, Ann, Ben], answers: []}

When the don's order is dropped the next mafioso's stands:
  players: {Don: don, Max: mafia, Kam: kamikaze, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen, Eve: citizen}
  phases:
    - night:
        - [Don, kill, Ann]
        - [Max, kill, Ben]
        - [Kam, boom, Ann]
      expect: {died: [Kam, Ann, Ben]}

The mafia's order that names the new don is dropped:
  players: {Don: don, Max: mafia, Moe: mafia, Kam: kamikaze, Ann: citizen, Ben: citizen, Cat: citizen}
  phases:
    - night:
        - [Moe, kill, Max]
        - [Kam, boom, Don]
      expect: {died: [Don, Kam]}

The killer's is not:
  players: {Don: don, Max: mafia, Moe: mafia, Kil: killer, Kam: kamikaze, Ann: citizen, Ben: citizen}
  phases:
    - night: []
    - day: []
    - night:
        - [Kil, kill, Max]
        - [Kam, boom, Don]
      expect: {died: [Don, Max, Kam], revealed: {Don: don, Max: don, Kam: kamikaze}}

The new don's own order stands:
  players: {Don: don, Max: mafia, Kam: kamikaze, Ann: citizen, Ben: citizen, Cat: citizen}
  phases:
    - night:
        - [Don, kill, Ann]
        - [Max, kill, Ben]
        - [Kam, boom, Don]
      expect: {died: [Don, Kam, Ben]}

A revived player acts that night, without the order he had:
  players: {Don: don, Com: commissar, Kam: kamikaze, Hea: healer, Ann: citizen, Ben: citizen, Cat: citizen}
  phases:
    - night:
        - [Com, check, Don]
        - [Kam, boom, Com]
        - [Hea, revive, Com]
        - [Com, check, Ann]
      expect: {died: [Com, Kam, Hea], answers: [{to: Com, about: [Ann], answer: not_mafia}]}

A game that ends in the night leaves the orders unresolved:
  players: {Don: don, Com: commissar, Jay: jealous, Cas: casanova, Kam: kamikaze, Ann: citizen}
  phases:
    - night:
        - [Com, check, Ann]
        - [Jay, hunt, Cas]
        - [Kam, boom, Don]
        - [Com, pass]  # refused
        - close
      expect: {died: [Don, Kam], answers: [], refused: [3]}
  winner: town

Votes by the dead and for them are dropped, and may be cast again:
  players: {Don: don, Max: mafia, Kam: kamikaze, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night: []
    - day:
        - [Kam, vote, Don]
        - [Ben, vote, Don]
        - [Cat, vote, Ben]
        - [Cat, vote, Max]  # refused
        - [Kam, boom, Ben]
        - [Cat, vote, Max]
        - close
        - [Cat, convict]
      expect: {died: [Max, Kam, Ben], refused: [3]}

A trial vote of the dead is dropped:
  players: {Don: don, Max: mafia, Kam: kamikaze, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night: []
    - day:
        - [Ann, vote, Max]
        - close
        - [Kam, convict]
        - [Ben, convict]
        - [Cat, acquit]
        - [Kam, boom, Ben]
      expect: {died: [Kam, Ben]}

The suspect's death ends the voting, even if he is revived:
  players: {Don: don, Kam: kamikaze, Hea: healer, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night: []
    - day:
        - [Ann, vote, Ben]
        - close
        - [Ann, convict]
        - [Kam, boom, Ben]
        - [Hea, revive, Ben]
        - [Cat, convict]  # refused
      expect: {died: [Kam, Hea, Ben], alive: [Don, Ann, Ben, Cat, Dan], refused: [5]}

So does the death of all but one candidate:
  players: {Don: don, Max: mafia, Kam: kamikaze, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night: []
    - day:
        - [Cat, vote, Max]
        - [Dan, vote, Ben]
        - close
        - [Cat, vote, Max]
        - [Kam, boom, Ben]
        - [Dan, vote, Max]  # refused
        - close
        - [Cat, convict]  # refused
      expect: {died: [Kam, Ben], refused: [5, 7]}

A revived candidate votes but is a candidate no more:
  players: {Don: don, Max: mafia, Kam: kamikaze, Hea: healer, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen, Eve: citizen}
  phases:
    - night: []
    - day:
        - [Cat, vote, Max]
        - [Dan, vote, Ben]
        - [Eve, vote, Don]
        - close
        - [Kam, boom, Ben]
        - [Hea, revive, Ben]
        - [Cat, vote, Ben]  # refused
        - [Ben, vote, Max]
        - close
        - [Ben, convict]
      expect: {died: [Max, Kam, Hea, Ben], refused: [6]}
