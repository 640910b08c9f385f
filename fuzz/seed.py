#!/usr/bin/env python3
"""Fills fuzz/corpus/ from corpus/, and from any other folders of cases that are named."""

import hashlib
import json
import sys
from pathlib import Path

FUZZ = Path(__file__).resolve().parent
MODULE_FILES = (".tf", ".tf.json", ".tfvars", ".tfvars.json", ".hcl", ".tftpl")
EXPECTED = {"fixed", "formatted", "expected"}


def save(targets: str, seed: bytes) -> None:
    for target in targets.split():
        folder = FUZZ / "corpus" / target
        folder.mkdir(parents=True, exist_ok=True)
        (folder / hashlib.sha1(seed).hexdigest()).write_bytes(seed)


def section(name: object, text: bytes) -> bytes:
    return f"-- {name} --\n".encode() + text + b"\n"


def module(case: Path) -> bytes:
    names = sorted(path.relative_to(case) for path in case.rglob("*") if path.name.endswith(MODULE_FILES))
    return b"".join(section(name, (case / name).read_bytes()) for name in names if not EXPECTED & set(name.parts))


def plan(path: Path) -> bytes:
    """Without the parts that tfcanon skips, on which mutations would be wasted."""
    members = json.loads(path.read_bytes())
    kept = {name: value for name, value in members.items() if name not in ("planned_values", "prior_state")}
    return json.dumps(kept, separators=(",", ":")).encode()


for root in [FUZZ.parent / "corpus", *map(Path, sys.argv[1:])]:
    for path in root.rglob("*.tf"):
        save("lexer parser formatter evaluator", path.read_bytes())
    for path in root.rglob("expressions.tsv"):
        for line in path.read_bytes().splitlines():
            expression = line.split(b"\t")[0]
            save("parser", expression)
            save("formatter evaluator", b"locals {\n  a = %s\n}\n" % expression)
    for case in {path.parent for path in root.rglob("main.tf")}:
        save("evaluator fixer", module(case))
        if (case.parent / "plan.json").exists():
            seed = module(case) + section("plan.json", plan(case.parent / "plan.json"))
            save("plan", seed)
            for text in case.parent.glob("plan.txt"):
                save("plan", module(case) + section("plan.json", text.read_bytes()))
            for change in json.loads(plan(case.parent / "plan.json")).get("resource_changes", []):
                if change["change"]["actions"] != ["no-op"]:
                    save("plan", seed + section("accept", change["address"].encode()))
            for again in case.parent.glob("plan-after-reapply.json"):
                save("plan", seed + section("again.json", plan(again)))
