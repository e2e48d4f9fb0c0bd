"""Writes a repository of 50 clusters, each an overlay of one base."""

import json
from pathlib import Path

CLUSTERS = 50
APPLICATIONS = 20
CONFIGS = 10

Manifest = dict[str, object]


def application(name: str) -> list[Manifest]:
    metadata = {"name": name, "namespace": name}
    container = {"name": "web", "image": "registry.example.com/web:1", "ports": [{"containerPort": 8080}]}
    pod = {"metadata": {"labels": {"app": name}}, "spec": {"serviceAccountName": name, "containers": [container]}}
    return [
        {"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": name}},
        {"apiVersion": "v1", "kind": "ServiceAccount", "metadata": metadata},
        {
            "apiVersion": "v1",
            "kind": "Service",
            "metadata": metadata,
            "spec": {"selector": {"app": name}, "ports": [{"port": 8080}]},
        },
        {
            "apiVersion": "apps/v1",
            "kind": "Deployment",
            "metadata": metadata,
            "spec": {"replicas": 2, "selector": {"matchLabels": {"app": name}}, "template": pod},
        },
    ]


def machine_config(number: int, text: str) -> Manifest:
    file = {"path": f"/etc/site-{number}.conf", "mode": 420, "contents": {"source": f"data:,{text}%0A"}}
    return {
        "apiVersion": "machineconfiguration.openshift.io/v1",
        "kind": "MachineConfig",
        "metadata": {"name": f"50-site-{number}", "labels": {"machineconfiguration.openshift.io/role": "worker"}},
        "spec": {"config": {"ignition": {"version": "3.4.0"}, "storage": {"files": [file]}}},
    }


def save(path: Path, *documents: Manifest) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    # The marker makes each tool read the text as YAML.
    path.write_text("".join(f"---\n{json.dumps(document, indent=2)}\n" for document in documents))


def write(root: Path) -> list[Path]:
    """Returns the overlays. Each patches a MachineConfig and a Deployment, and generates a ConfigMap."""
    base = root / "base"
    for number in range(APPLICATIONS):
        save(base / f"app-{number}.yaml", *application(f"app-{number}"))
    for number in range(CONFIGS):
        save(base / f"config-{number}.yaml", machine_config(number, "base"))
    save(base / "kustomization.yaml", {"resources": sorted(path.name for path in base.iterdir())})

    overlays = [root / "overlays" / f"site-{number}" for number in range(CLUSTERS)]
    for number, overlay in enumerate(overlays):
        replicas = json.dumps([{"op": "replace", "path": "/spec/replicas", "value": 3 + number}])
        save(overlay / "config.yaml", machine_config(0, overlay.name))
        kustomization: Manifest = {
            "resources": ["../../base"],
            "patches": [
                {"path": "config.yaml"},
                {"patch": replicas, "target": {"kind": "Deployment", "name": "app-0"}},
            ],
            "configMapGenerator": [{"name": "site", "namespace": "app-0", "literals": [f"name={overlay.name}"]}],
        }
        save(overlay / "kustomization.yaml", kustomization)
    return overlays
