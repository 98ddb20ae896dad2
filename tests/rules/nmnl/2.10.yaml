A reflected killer dies and the target lives:
  players: {Don: don, Kil: killer, Bod: bodyguard, Ann: citizen, Ben: citizen}
  phases:
    - night: []
    - day: []
    - night:
        - [Kil, kill, Ann]
        - [Bod, guard, Ann]
      expect: {died: [Kil]}

The bodyguard himself is not protected:
  players: {Don: don, Bod: bodyguard, Ann: citizen, Ben: citizen, Cat: citizen}
  phases:
    - night:
        - [Don, kill, Bod]
        - [Bod, guard, Ann]
      expect: {died: [Bod]}

A cancelled attack is not reflected:
  players: {Don: don, Com: commissar, Bod: bodyguard, Ann: citizen, Ben: citizen}
  phases:
    - night:
        - [Don, kill, Ann]
        - [Bod, guard, Ann]
        - [Com, check, Ann]

The attack is reflected even if the doctor is there:
  players: {Don: don, Max: mafia, Doc: doctor, Bod: bodyguard, Ann: citizen, Ben: citizen}
  phases:
    - night:
        - [Don, kill, Ann]
        - [Bod, guard, Ann]
        - [Doc, heal, Ann]
      expect: {died: [Max]}
