#!/usr/bin/env python3
"""Runs two builds of tfcanon over a folder of repositories, and shows where their output differs.

    tools/compare.py OLD NEW REPOSITORIES [COMMAND...]

Findings may be gained. A lost finding or a worse edit needs a reason. Nothing is written.
The exit status is 1 if anything differs.
"""

from __future__ import annotations

import argparse
import difflib
import json
import subprocess
import sys
from pathlib import Path

MAJORS = "aws=6,azurerm=4,google=7,helm=3,kubernetes=3"
STARTS = "aws=4.67,azurerm=3.62,google=5.42,helm=2.17,kubernetes=2.38"

# `OTHER` stands for the next repository: `diff` needs two sides, and a checkout may have no history.
COMMANDS = {
    "check": "check --format json",
    "fmt": "fmt --diff",
    "fix": "fix --diff",
    "json": "json --recursive",
    "resolve": "json --recursive --resolve --expand",
    "instances": "json --recursive --instances",
    "diff": "diff --recursive . OTHER",
    "diff-instances": "diff --recursive --instances . OTHER",
    "migrate": f"migrate --diff --rename-types --to {MAJORS} --provider {STARTS}",
}


def finding_lines(report: str) -> list[str]:
    """One line for each finding, so that a lost one is one line of the difference."""
    fields = ("file", "line", "rule", "address", "fix", "message", "advice")
    return [" ".join(str(finding[field]) for field in fields) for finding in json.loads(report)]


def output(program: Path, name: str, repository: Path, other: Path) -> list[str]:
    arguments = [str(other) if word == "OTHER" else word for word in COMMANDS[name].split()]
    result = subprocess.run([program, *arguments], cwd=repository, capture_output=True, check=False)
    stdout, stderr = (stream.decode(errors="replace") for stream in (result.stdout, result.stderr))
    lines = finding_lines(stdout) if name == "check" else stdout.splitlines()
    return [*lines, *stderr.splitlines(), f"exit status {result.returncode}"]


def main() -> int:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("old", type=Path)
    parser.add_argument("new", type=Path)
    parser.add_argument("repositories", type=Path)
    parser.add_argument("commands", nargs="*", default=list(COMMANDS))
    args = parser.parse_args()
    repositories = sorted(path.resolve() for path in args.repositories.iterdir() if path.is_dir())
    differing = 0
    for name in args.commands:
        for repository, other in zip(repositories, repositories[1:] + repositories[:1], strict=True):
            old, new = (output(program.resolve(), name, repository, other) for program in (args.old, args.new))
            if old != new:
                differing += 1
                title = f"{name} {repository.name}"
                print("\n".join(difflib.unified_diff(old, new, f"old {title}", f"new {title}", n=1, lineterm="")))
    print(f"{differing} of {len(args.commands) * len(repositories)} runs differ", file=sys.stderr)
    return 1 if differing else 0


if __name__ == "__main__":
    sys.exit(main())
