"""House rules in words: how a set differs, the menu of options, the odds, and the mistakes of a file."""
