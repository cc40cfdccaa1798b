#!/usr/bin/env python3
"""Reports each stage's time for one article with each voice, the cache of results being cold."""

import argparse
import json
import tempfile
from pathlib import Path

from measure import PROJECT, REELWRIGHT, measure, print_table

VOICES = ("af_heart", "en_US-ljspeech-medium")


def time_stages(article: Path, voice: str, seconds: int) -> dict[str, float]:
    with tempfile.TemporaryDirectory(prefix="reelwright-bench-") as work:
        run = Path(work, "run")
        options = ["--yes", "--json", "--voice", voice, "--seconds", str(seconds)]
        usage = measure(
            REELWRIGHT, "make", article, "--out", run, *options, "--set", f"cache.dir={work}/cache"
        )
        plan = json.loads((run / "plan.json").read_text())
    times = {name: float(stage["seconds"]) for name, stage in json.loads(usage.output)["stages"].items()}
    length = plan["beats"][-1]["end_frame"] / plan["fps"]
    return times | {"whole process": usage.wall_seconds, "length of the video": length}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("article", type=Path, nargs="?", default=min((PROJECT / "examples").glob("*.md")))
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--voices", nargs="+", default=VOICES)
    args = parser.parse_args()
    columns = [time_stages(args.article, voice, args.seconds) for voice in args.voices]
    rows = [[name, *(f"{column[name]:.2f}" for column in columns)] for name in columns[0]]
    print_table(["Seconds", *args.voices], rows)


if __name__ == "__main__":
    main()
