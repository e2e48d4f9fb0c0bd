"""A kube-apiserver with its etcd on loopback, for dry-run requests over one connection."""

import contextlib
import http.client
import json
import secrets
import socket
import ssl
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Json = Any
NAMESPACE = "default"
LAST_APPLIED = "kubectl.kubernetes.io/last-applied-configuration"
CLUSTER_SCOPED = {
    "ClusterRole",
    "ClusterRoleBinding",
    "Namespace",
    "PersistentVolume",
    "PriorityClass",
    "RuntimeClass",
    "StorageClass",
}
# These plugins look up other objects, which `validate --schema-only` does not do.
IDLE_PLUGINS = "ServiceAccount,Priority,RuntimeClass,LimitRanger,ResourceQuota,PersistentVolumeClaimResize"


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


def collection_of(seed: Json) -> str:
    kind = seed["kind"].lower()
    plural = kind[:-1] + "ies" if kind.endswith("y") else kind + ("es" if kind.endswith("s") else "s")
    root = "/api/v1" if seed["apiVersion"] == "v1" else "/apis/" + seed["apiVersion"]
    return f"{root}/{plural}" if seed["kind"] in CLUSTER_SCOPED else f"{root}/namespaces/{NAMESPACE}/{plural}"


class Server:
    def __init__(self, connection: http.client.HTTPSConnection, token: str) -> None:
        self.connection = connection
        self.token = token

    def send(self, method: str, path: str, body: Json, media: str = "application/json") -> tuple[bool, Json]:
        headers = {"Authorization": "Bearer " + self.token, "Content-Type": media}
        self.connection.request(method, path, json.dumps(body), headers)
        try:
            response = self.connection.getresponse()
        except http.client.RemoteDisconnected:
            # The server drops the connection if its own code fails on an object. The next request opens a new one.
            return False, {"message": "the server hung up"}
        return response.status < 300, json.loads(response.read())

    def create(self, body: Json, dry_run: bool = True) -> tuple[bool, Json]:
        path = collection_of(body)
        if dry_run:
            return self.send("POST", path + "?fieldValidation=Strict&dryRun=All", body)
        is_taken, answer = self.send("POST", path + "?fieldValidation=Strict", body)
        if is_taken:
            self.send("DELETE", f"{path}/{answer['metadata']['name']}", {})
        return is_taken, answer

    def apply(self, body: Json, dry_run: bool = True) -> tuple[bool, Json]:
        query = "?fieldManager=compare&force=true" + ("&dryRun=All" if dry_run else "")
        path = f"{collection_of(body)}/{body['metadata']['name']}{query}"
        return self.send("PATCH", path, body, "application/apply-patch+yaml")

    def store(self, seed: Json) -> Json:
        """Creates the object for good. A claim is marked as bound, as most are by the time that they are edited."""
        is_taken, stored = self.apply(seed, dry_run=False)
        if is_taken and seed["kind"] == "PersistentVolumeClaim":
            status = {"status": {"phase": "Bound", "capacity": seed["spec"]["resources"]["requests"]}}
            path = f"{collection_of(seed)}/{seed['metadata']['name']}/status"
            is_taken, stored = self.send("PATCH", path, status, "application/merge-patch+json")
        if not is_taken:
            raise RuntimeError(stored["message"])
        del stored["metadata"]["managedFields"]
        # As `oc apply` leaves it.
        stored["metadata"].setdefault("annotations", {})[LAST_APPLIED] = json.dumps(seed)
        return stored


def connect(port: int, certificate: Path, token: str) -> Server:
    deadline = time.monotonic() + 180
    while time.monotonic() < deadline:
        with contextlib.suppress(OSError):
            context = ssl.create_default_context(cafile=certificate)
            server = Server(http.client.HTTPSConnection("127.0.0.1", port, context=context), token)
            if server.send("GET", f"/api/v1/namespaces/{NAMESPACE}", None)[0]:
                return server
        time.sleep(1)
    raise RuntimeError("kube-apiserver did not start")


@contextlib.contextmanager
def running_server(programs: Path, gates: str) -> Iterator[Server]:
    with contextlib.ExitStack() as stack:
        home = Path(stack.enter_context(tempfile.TemporaryDirectory()))

        def start(name: str, options: dict[str, object]) -> None:
            arguments = [f"--{key}={value}" for key, value in options.items()]
            process = subprocess.Popen([programs / name, *arguments], stderr=subprocess.DEVNULL)
            stack.callback(process.wait)
            stack.callback(process.kill)

        token = secrets.token_hex()
        (home / "tokens").write_text(f"{token},compare,1,system:masters\n")
        subprocess.run(["openssl", "genrsa", "-out", home / "key", "2048"], check=True, capture_output=True)
        etcd, peer, port = f"http://127.0.0.1:{free_port()}", f"http://127.0.0.1:{free_port()}", free_port()
        start(
            "etcd",
            {
                "data-dir": home / "etcd",
                "listen-client-urls": etcd,
                "advertise-client-urls": etcd,
                "listen-peer-urls": peer,
                "initial-advertise-peer-urls": peer,
                "initial-cluster": f"default={peer}",
            },
        )
        start(
            "kube-apiserver",
            {
                "etcd-servers": etcd,
                "bind-address": "127.0.0.1",
                "advertise-address": "127.0.0.1",
                "endpoint-reconciler-type": "none",
                "secure-port": port,
                "cert-dir": home,
                "token-auth-file": home / "tokens",
                "service-account-issuer": "compare",
                "service-account-key-file": home / "key",
                "service-account-signing-key-file": home / "key",
                "service-cluster-ip-range": "172.30.0.0/16",
                "allow-privileged": "true",
                "disable-admission-plugins": IDLE_PLUGINS,
                "feature-gates": gates,
            },
        )
        yield connect(port, home / "apiserver.crt", token)
