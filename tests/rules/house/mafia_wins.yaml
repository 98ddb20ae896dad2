With parity the mafia wins at equal numbers:
  ruleset: nmnl
  house: {options: {mafia_wins: parity}}
  players: {Don: don, Max: mafia, Ann: citizen, Ben: citizen, Cat: citizen}
  winner: mafia
  phases:
    - night:
        - [Don, kill, Ann]
      expect: {died: [Ann]}

A file that names majority prevails over the settings:
  ruleset: nmnl
  house: {options: {mafia_wins: majority}}
  players: {Don: don, Max: mafia, Ann: citizen, Ben: citizen, Cat: citizen}
  settings: {mafia_wins: parity}
  phases:
    - night:
        - [Don, kill, Ann]
      expect: {died: [Ann]}

A file that does not name it leaves it to the settings:
  ruleset: nmnl
  house: {options: {tie: nobody}}
  players: {Don: don, Max: mafia, Ann: citizen, Ben: citizen, Cat: citizen}
  settings: {mafia_wins: parity}
  winner: mafia
  phases:
    - night:
        - [Don, kill, Ann]
      expect: {died: [Ann]}
