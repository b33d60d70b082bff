import subprocess
from contextlib import suppress

import pytest
import redis
import typer
import yaml

from holecard.cli import app
from holecard.store.redis.urls import read_url
from tests.support.doc_examples import ROOT
from tests.support.in_process import invoke_holecard
from tests.support.processes import environment, free_port, require, wait_for

pytestmark = pytest.mark.slow

FILES = ["-f", "docker-compose.yml", "-f", "deploy/docker-compose.failover.yml"]


def test_the_compose_example_is_valid_and_its_apps_wait_for_a_replica():
    program = require(["docker-compose"], "`apt install docker-compose`")
    checked = subprocess.run(
        [program, *FILES, "config"], cwd=ROOT, capture_output=True, check=True, env=environment()
    )
    services = yaml.safe_load(checked.stdout)["services"]
    assert [name for name, service in services.items() if "ports" in service] == ["caddy"]
    assert all("healthcheck" in service for service in services.values())
    assert services["app1"] == services["app2"]

    nodes = {name: each for name, each in services.items() if "/redis-node.sh" in (each.get("command") or ())}
    roles = {name: node["command"][2] for name, node in nodes.items()}
    addresses = {name: node["networks"]["back"]["ipv4_address"] for name, node in nodes.items()}
    assert sorted(roles.values()) == ["primary", *["replica"] * 2, *["sentinel"] * 3]
    assert {node["command"][3] for node in nodes.values()} == {addresses["redis"]}
    assert len(set(addresses.values())) == len(nodes)
    assert all(len(node["volumes"]) == 2 for node in nodes.values())

    settings = services["app1"]["environment"]
    assert settings.keys() <= {
        f"HOLECARD_{option.name.upper()}" for option in typer.main.get_command(app).commands["serve"].params
    }
    url = read_url(settings["HOLECARD_REDIS_URL"])
    assert [roles[host] for host, _ in url.sentinels] == ["sentinel"] * 3
    assert (url.name, settings["HOLECARD_REPLICAS"]) == ("holecard", "1")
    assert " ".join(FILES) in (ROOT / "docs/hosting.md").read_text()


def test_its_script_starts_each_role_and_a_promoted_replica_restarts_as_the_primary(tmp_path):
    require(["redis-server"], "`apt install redis-server`")
    ports, processes = {role: free_port() for role in ("primary", "replica", "sentinel")}, []

    def start(role):
        (folder := tmp_path / role).mkdir(exist_ok=True)
        command = ["sh", ROOT / "deploy/redis-node.sh", role, "127.0.0.1", str(ports["primary"])]
        command += ["--bind", "127.0.0.1", "--port", str(ports[role])]
        processes.append(subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL))
        client = redis.Redis.from_url(f"redis://127.0.0.1:{ports[role]}", protocol=2)

        def answers():
            with suppress(redis.RedisError):
                return client.ping()

        wait_for(answers, role)
        return client

    try:
        primary, replica, _ = map(start, ports)
        assert replica.info()["master_port"] == ports["primary"]
        assert (primary.info()["aof_enabled"], primary.config_get("appendfsync")["appendfsync"]) == (
            1,
            "always",
        )
        url = f"redis+sentinel://127.0.0.1:{ports['sentinel']}/holecard"
        assert invoke_holecard("audit", "--redis-url", url)[0] == 0

        # As Sentinel promotes it.
        replica.replicaof("NO", "ONE")
        replica.config_rewrite()
        processes[1].kill()
        processes[1].wait()
        assert start("replica").info()["role"] == "master"
    finally:
        for process in processes:
            process.kill()
            process.wait()
