Every attacker dies, the boss for the mafia:
  players: {Boss: rank1, Second: rank2, Avenger: avenger, Maniac: maniac, Ann: citizen, Zed: citizen}
  phases:
    - night:
        - [Second, kill, Avenger]
        - [Maniac, kill, Avenger]
      expect: {died: [Boss, Avenger, Maniac]}

So does one whose attack was healed:
  players:
    {Boss: rank1, Second: rank2, Doc: doctor, Avenger: avenger, Maniac: maniac, Ann: citizen,
     Ben: citizen, Cat: citizen, Dan: citizen, Eve: citizen, Zed: citizen}
  phases:
    - night:
        - [Second, kill, Avenger]
        - [Maniac, kill, Avenger]
        - [Doc, heal_from, maniac]
      expect: {died: [Boss, Avenger, Maniac]}

Saved, he takes no revenge:
  players: {Boss: rank1, Doc: doctor, Avenger: avenger, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Boss, kill, Avenger]
        - [Doc, heal, Avenger]

"avenger + girl: blocked, he takes none":
  players: {Boss: rank1, Girl: girl, Avenger: avenger, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Boss, kill, Avenger]
        - [Girl, block, Avenger]
      expect: {died: [Avenger]}

"avenger + alcoholic: drunk, he counts as blocked":
  players: {Boss: rank1, Alcoholic: alcoholic, Avenger: avenger, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Boss, kill, Avenger]
        - [Alcoholic, drink, Avenger]
      expect: {died: [Avenger]}

"avenger + maniac: after a bloody attack he does, though blocked":
  players: {Boss: rank1, Second: rank2, Girl: girl, Avenger: avenger, Maniac: maniac, Zed: citizen}
  phases:
    - night:
        - [Second, kill, Avenger]
        - [Maniac, butcher, Avenger]
        - [Girl, block, Avenger]
      expect: {died: [Boss, Girl, Avenger, Maniac]}

"avenger + courtesan: an infection is not avenged":
  players: {Boss: rank1, Avenger: avenger, Courtesan: courtesan, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Courtesan, infect, Avenger]
    - day: []
    - night: []
      expect: {died: [Avenger]}

Left alone with another side, he loses:
  players: {Boss: rank1, Avenger: avenger, Ann: citizen}
  phases:
    - night:
        - [Boss, kill, Ann]
        - [Avenger, pass]
      expect: {died: [Ann]}
  winner: mafia

Butchered under the cop's shield, he also takes the attacker whom it stopped:
  players: {Boss: rank1, Maniac: maniac, Avenger: avenger, Cop: cop, Sheriff: sheriff, Ann: citizen}
  phases:
    - night:
        - [Maniac, butcher, Avenger]
        - [Cop, block, Avenger]
        - [Sheriff, kill, Avenger]
      expect: {died: [Maniac, Avenger, Cop, Sheriff]}
