"""Inputs that grow in one direction only, to show that ten times the size costs about ten times as much."""

import os
import statistics
import subprocess
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

ROUNDS = 3
FACTOR = 10
TARGET = 12
RBAC = "rbac.authorization.k8s.io"
MACHINES = "machineconfiguration.openshift.io"

Files = dict[str, str]


def manifest(api_version: str, kind: str, metadata: str, rest: str = "") -> str:
    return f"---\napiVersion: {api_version}\nkind: {kind}\nmetadata: {{{metadata}}}\n{rest}\n"


def account_with_workload(name: str, namespace: str, binding_kind: str) -> str:
    metadata = f"name: {name}, namespace: {namespace}"
    binding = (
        f"roleRef: {{apiGroup: {RBAC}, kind: ClusterRole, name: 'system:openshift:scc:anyuid'}}\n"
        f"subjects: [{{kind: ServiceAccount, {metadata}}}]"
    )
    workload = (
        f"spec:\n  selector: {{matchLabels: {{app: {name}}}}}\n  template:\n    metadata: {{labels: {{app: {name}}}}}\n"
        f"    spec: {{serviceAccountName: {name}, containers: [{{name: app, image: example.com/app}}]}}"
    )
    return (
        manifest("v1", "ServiceAccount", metadata)
        + manifest(f"{RBAC}/v1", binding_kind, metadata if binding_kind == "RoleBinding" else f"name: {name}", binding)
        + manifest("apps/v1", "Deployment", metadata, workload)
    )


def worker_config(spec: str) -> str:
    metadata = f"name: 99-site, labels: {{{MACHINES}/role: worker}}"
    return manifest(f"{MACHINES}/v1", "MachineConfig", metadata, f"spec: {spec}")


def namespaces(size: int) -> Files:
    def team(name: str) -> str:
        return manifest("v1", "Namespace", f"name: {name}") + account_with_workload(name, name, "ClusterRoleBinding")

    return {"in/all.yaml": "".join(team(f"team-{n}") for n in range(size))}


def accounts(size: int) -> Files:
    apps = "".join(account_with_workload(f"app-{n}", "team", "RoleBinding") for n in range(size))
    return {"in/all.yaml": manifest("v1", "Namespace", "name: team") + apps}


def definitions(size: int) -> Files:
    def definition_with_object(n: int) -> str:
        schema = "{type: object, properties: {spec: {type: object, properties: {size: {type: integer}}}}}"
        spec = (
            f"spec:\n  group: example.com\n  scope: Cluster\n  names: {{kind: Part{n}, plural: part{n}s}}\n"
            f"  versions: [{{name: v1, served: true, storage: true, schema: {{openAPIV3Schema: {schema}}}}}]"
        )
        definition = manifest(
            "apiextensions.k8s.io/v1", "CustomResourceDefinition", f"name: part{n}s.example.com", spec
        )
        return definition + manifest("example.com/v1", f"Part{n}", "name: one", "spec: {size: 1}")

    return {"in/all.yaml": "".join(definition_with_object(n) for n in range(size))}


def kernel_arguments(size: int) -> Files:
    """Every other argument changes."""

    def config(changed: str) -> str:
        arguments = ", ".join(f"key{n}={changed if n % 2 else 'same'}" for n in range(size))
        return worker_config(f"{{kernelArguments: [{arguments}]}}")

    return {"before/all.yaml": config("old"), "in/all.yaml": config("new")}


def subjects(size: int) -> Files:
    """A binding's subjects all change, and so do as many objects without a name."""

    def side(prefix: str) -> str:
        binding = f"roleRef: {{apiGroup: {RBAC}, kind: ClusterRole, name: view}}\nsubjects:\n" + "".join(
            f"- {{apiGroup: {RBAC}, kind: User, name: {prefix}-{n}}}\n" for n in range(size)
        )
        nameless = (manifest("v1", "ConfigMap", f"generateName: {prefix}-{n}-, namespace: team") for n in range(size))
        return manifest(f"{RBAC}/v1", "ClusterRoleBinding", "name: viewers", binding) + "".join(nameless)

    return {"before/all.yaml": side("old"), "in/all.yaml": side("new")}


def copies(size: int) -> Files:
    return {"in/all.yaml": worker_config("{kernelArguments: [quiet]}") * size}


def kubelet_keys(size: int) -> Files:
    """As many keys in a map that the kubelet has, and as many that it does not know."""
    spec = (
        f"spec:\n  machineConfigPoolSelector: {{matchLabels: {{pools.operator.{MACHINES}/worker: ''}}}}\n"
        "  kubeletConfig:\n    evictionHard:\n"
        + "".join(f"      signal{n:05}: 5%\n" for n in range(size))
        + "".join(f"    unknown{n:05}: 1\n" for n in range(size))
    )
    return {"in/all.yaml": manifest(f"{MACHINES}/v1", "KubeletConfig", "name: site", spec)}


def labels(size: int) -> Files:
    """A Deployment that selects its pods by many labels, each of which changes."""

    def deployment(value: str) -> str:
        pairs = "{" + ", ".join(f"key{n:05}: {value}" for n in range(size)) + "}"
        spec = (
            f"spec:\n  selector: {{matchLabels: {pairs}}}\n"
            f"  template: {{metadata: {{labels: {pairs}}}, spec: {{containers: [{{name: web, image: web}}]}}}}\n"
        )
        return manifest("apps/v1", "Deployment", "name: web, namespace: shop", spec)

    return {"before/all.yaml": deployment("a"), "in/all.yaml": deployment("b")}


def butane_files(size: int) -> Files:
    def source(name: str, file_count: int) -> str:
        return (
            f"variant: openshift\nversion: 4.18.0\nmetadata: {{name: {name}, labels: {{{MACHINES}/role: worker}}}}\n"
            "storage:\n  files:\n"
            + "".join(f"    - {{path: /etc/{name}/{n}, contents: {{inline: text}}}}\n" for n in range(file_count))
        )

    return {f"in/{n}.bu": source(f"99-site-{n}", 1) for n in range(size)} | {"in/many.bu": source("99-many", size)}


@dataclass(frozen=True)
class Input:
    title: str
    files: Callable[[int], Files]
    size: int
    arguments: tuple[str, ...] = ("validate", "in")


INPUTS = (
    Input("namespaces with a binding", namespaces, 1000),
    Input("CRDs with an object", definitions, 1000),
    Input("accounts in a namespace", accounts, 1200),
    Input("kernel arguments", kernel_arguments, 10000, ("diff", "before", "in")),
    Input("subjects and nameless objects", subjects, 1000, ("diff", "before", "in")),
    Input("copies of a MachineConfig", copies, 2000, ("drift", "in")),
    Input("kubelet keys", kubelet_keys, 4000),
    Input("labels of a selector", labels, 4000, ("diff", "before", "in")),
    Input("Butane files", butane_files, 1000),
)


def write(files: Files, folder: Path) -> Path:
    for name, text in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    return folder


def processor_seconds(command: list[str], folder: Path) -> float:
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    # Status 1 only says that the manifests have errors.
    if os.waitstatus_to_exitcode(status) not in (0, 1):
        sys.exit(f"{' '.join(command)} does not run in {folder}")
    return usage.ru_utime + usage.ru_stime


def measure(slipway: Path, scratch: Path) -> Iterator[tuple[str, float, float]]:
    """For each input: a title, the seconds at ten times its size, and the seconds at its size."""
    for each in INPUTS:
        command = [str(slipway.absolute()), *each.arguments]
        sizes = (each.size * FACTOR, each.size)
        folders = [write(each.files(size), scratch / f"{each.files.__name__}-{size}") for size in sizes]
        rounds = [[processor_seconds(command, folder) for folder in folders] for _ in range(ROUNDS)]
        large, small = (statistics.median(times) for times in zip(*rounds, strict=True))
        yield f"{each.title}, {sizes[0]:,} : {sizes[1]:,}", large, small
