"""Whether the narrator is understood, how soon it speaks, and what it costs."""
