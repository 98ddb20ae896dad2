"""Prometheus metrics. None has a label, so that none can tell of a game, a player or a role."""

from prometheus_client import Counter, Gauge, Histogram

MOVES = Counter("nocturne_moves", "Moves accepted and stored.")
REFUSALS = Counter("nocturne_refusals", "Moves refused.")
COMMIT_SECONDS = Histogram(
    "nocturne_commit_seconds",
    "Time to put a move on disk.",
    buckets=(0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2),
)
MESSAGES_SENT = Counter("nocturne_letters_sent", "Announcements and private messages delivered.")
DELIVERY_FAILURES = Counter("nocturne_delivery_failures", "Attempts at delivery that failed.")
RUNNING_GAMES = Gauge("nocturne_running_games", "Games that this process hosts.")
