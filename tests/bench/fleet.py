#!/usr/bin/env python3
"""Writes a valid workspace for the benchmarks. The same scale always gives the same bytes.

Scale 1 is a large cluster of about 1,000 objects. edits.cpp looks for `mode`, `maxPods`, `maxUnavailable`,
`kubeletVersion`, the zone label and `cpu` in these files, so keep them.
"""

import argparse
import base64
import hashlib
from collections.abc import Iterator
from pathlib import Path

# For each unit of scale.
CUSTOM_POOLS = 4
NODES = 250
NAMESPACES = 55

MASTERS = 3
CONFIGS_PER_BUILT_IN_POOL = 20
CONFIGS_PER_CUSTOM_POOL = 25
LINES_PER_CONFIG = range(20, 401)
IMAGES_PER_NODE = 25
DEPLOYMENTS_PER_NAMESPACE = 10

# Each is a format string, so a literal brace is doubled.
TEMPLATES = Path(__file__).resolve().parent / "templates"


def fill(template: str, **values: str | int) -> str:
    return (TEMPLATES / f"{template}.in").read_text(encoding="utf-8").format(**values)


def noise(seed: str) -> str:
    """64 hexadecimal digits that depend only on the seed, in any version of Python."""
    return hashlib.sha256(seed.encode()).hexdigest()


def pick(choices: range, seed: str) -> int:
    return choices[int(noise(seed), 16) % len(choices)]


def machine_config(name: str, role: str) -> str:
    lines = (f"tunable{line} = {noise(f'{name} {line}')[:16]}\n" for line in range(pick(LINES_PER_CONFIG, name)))
    return fill("machineconfig", name=name, role=role, contents=base64.b64encode("".join(lines).encode()).decode())


def node(name: str, number: int, roles: list[str]) -> str:
    seeds = (f"{name} {image}" for image in range(IMAGES_PER_NODE))
    images = (fill("nodeimage", digest=noise(seed), size=pick(range(10**7, 10**9), seed)) for seed in seeds)
    labels = (f'    node-role.kubernetes.io/{role}: ""' for role in roles)
    return fill("node", name=name, zone=number % 3, patch=number % 5, roles="\n".join(labels), images="".join(images))


def machine_files(custom_pools: list[str]) -> Iterator[tuple[str, str]]:
    for pool in custom_pools:
        yield f"pools/{pool}.yaml", fill("pool", pool=pool)
        yield f"pools/{pool}-kubelet.yaml", fill("kubeletconfig", pool=pool)
    yield "machines/agent.bu", fill("butane", pool="worker")
    for pool in ["master", "worker", *custom_pools]:
        for number in range(CONFIGS_PER_CUSTOM_POOL if pool in custom_pools else CONFIGS_PER_BUILT_IN_POOL):
            name = f"{60 + number}-{pool}-tune"
            yield f"machines/{pool}/{name}.yaml", machine_config(name, pool)


def node_files(count: int, custom_pools: list[str]) -> Iterator[tuple[str, str]]:
    worker_roles = [["worker"], *(["worker", pool] for pool in custom_pools)]
    for number in range(count):
        name = f"host-{number:05}"
        roles = ["control-plane", "master"] if number < MASTERS else worker_roles[number % len(worker_roles)]
        yield f"nodes/{name}.yaml", node(name, number, roles)


def workload_files(namespaces: int) -> Iterator[tuple[str, str]]:
    for number in range(namespaces):
        name = f"shop-{number}"
        level = f"s0:c{30 + number % 500},c{number // 500}"
        documents = [fill("namespace", name=name, level=level, first_id=1_001_000_000 + 10_000 * number)]
        first = number * DEPLOYMENTS_PER_NAMESPACE
        documents += (
            fill("deployment", name=f"web-{each}", namespace=name)
            for each in range(first, first + DEPLOYMENTS_PER_NAMESPACE)
        )
        yield f"workloads/{name}.yaml", "---\n".join(documents)


def fleet_files(scale: int) -> Iterator[tuple[str, str]]:
    """Each file's path and text."""
    custom_pools = [f"rack{number}" for number in range(CUSTOM_POOLS * scale)]
    yield "slipway.yaml", 'format: 1\nrelease: "4.20"\n'
    yield from machine_files(custom_pools)
    yield from node_files(NODES * scale, custom_pools)
    yield from workload_files(NAMESPACES * scale)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="a folder that does not exist yet")
    parser.add_argument("--scale", type=int, default=1, help="1 for the small fleet, 10 for the large one")
    options = parser.parse_args()
    if options.scale < 1:
        parser.error("the scale must be 1 or more")
    if options.folder.exists():
        parser.error(f"{options.folder} exists already")
    for name, text in fleet_files(options.scale):
        path = options.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
