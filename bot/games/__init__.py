"""The games that this process hosts: one command at a time for each, on disk before it is answered."""
