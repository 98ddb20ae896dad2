name: {en: City Mafia, ru: Городская мафия}
extends: nmnl
options:
  reveal_roles: never     # the roles of the dead stay hidden
  trial_below: 0          # the suspect is convicted at once
roles:
  don:                    # a built-in role: what is named here replaces its own
    moves: [{effect: kill}, {effect: find, role: commissar}]
