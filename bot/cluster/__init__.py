"""Several processes over one PostgreSQL. A game belongs to the process that has its server's shard."""
