The client is safe from the mafia and from the killer:
  players: {Don: don, Kil: killer, Cas: casanova, Ann: citizen, Ben: citizen}
  phases:
    - night:
        - [Don, kill, Ann]
        - [Cas, seduce, Ann]
      expect: {silenced: [Ann]}
    - day: []
    - night:
        - [Kil, kill, Ben]
        - [Cas, seduce, Ben]
      expect: {silenced: [Ben]}

The cancelled attack is not reflected:
  players: {Don: don, Cas: casanova, Bod: bodyguard, Ann: citizen}
  phases:
    - night:
        - [Don, kill, Ann]
        - [Cas, seduce, Ann]
        - [Bod, guard, Ann]
