"""python -m benchmarks.slowdown [COMMIT]: the CPU that simulated games take now, against an earlier commit.

The two engines play the same numbered games in alternating rounds, each in a process of its own.
"""

import subprocess
import sys
import tempfile
from pathlib import Path
from shutil import unpack_archive
from statistics import median

FIRST_RELEASE = "b2730f5"
MOST = 1.1
ROUNDS = 15
ROOT = Path(__file__).parents[1]

ROUND = """
from time import process_time
from engine.casts import suggested_cast
from engine.simulation import Plan, play_games

plan = Plan("nmnl", suggested_cast("nmnl", 12), "random", "random")
play_games(plan, range(20))
began = process_time()
play_games(plan, range(20, 520))
print(process_time() - began)
"""


def seconds(tree: Path) -> float:
    return float(subprocess.check_output([sys.executable, "-c", ROUND], cwd=tree))


def main(commit: str = FIRST_RELEASE) -> int | str:
    with tempfile.TemporaryDirectory() as folder:
        archive = Path(folder, "engine.zip")
        if subprocess.run(
            ["git", "archive", "-o", archive, commit, "engine"], cwd=ROOT, check=False
        ).returncode:
            return f"This needs a git clone that has commit {commit}."
        unpack_archive(archive, folder)
        ratios = [seconds(ROOT) / seconds(Path(folder)) for _ in range(ROUNDS)]
    met = median(ratios) <= MOST
    print(
        f"{'met ' if met else 'MISS'}  CPU for simulated games against {commit}: {median(ratios):.2f}x "
        f"(at most {MOST}x; rounds from {min(ratios):.2f} to {max(ratios):.2f})"
    )
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
