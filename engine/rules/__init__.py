"""What every ruleset is built from: roles and their moves, the format of an evening, a script's words."""
