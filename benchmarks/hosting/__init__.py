"""The real process on the rig, with 12-player games. The method is in docs/performance.md."""
