import asyncio
import os
import re
import shutil
import subprocess
from ipaddress import ip_network

import pytest
import typer
import yaml

from holecard.cli import app
from tests.support.clients import eventually
from tests.support.doc_examples import ROOT
from tests.support.processes import FORKED, environment, private_client, require

pytestmark = pytest.mark.slow


SERVE = typer.main.get_command(app).commands["serve"]


def composed(tmp_path, settings, *more_files):
    program = require(["docker-compose"], "`apt install docker-compose`")
    (env_file := tmp_path / ".env").write_text("".join(f"{name}={settings[name]}\n" for name in settings))
    files = [f"--file={file}" for file in ("docker-compose.yml", *more_files)]
    command = [program, "--env-file", env_file, *files, "config"]
    return yaml.safe_load(subprocess.check_output(command, cwd=ROOT, env=environment()))


@pytest.mark.parametrize("more_files", [[], ["deploy/docker-compose.failover.yml"]])
def test_every_setting_in_the_env_file_reaches_the_containers(tmp_path, more_files):
    settings = {f"HOLECARD_{option.name.upper()}": f"given-{option.name}" for option in SERVE.params}
    services = composed(tmp_path, settings, *more_files)["services"]
    for name in ("app1", "app2"):
        reached = services[name]["environment"]
        assert {setting: reached.get(setting, "").split(",")[-1] for setting in settings} == settings
    assert services["caddy"]["environment"]["HOLECARD_UPSTREAMS"] == "app1:given-port app2:given-port"
    assert ":given-port/readyz" in services["app1"]["healthcheck"]["test"][-1]


def test_the_compose_file_keeps_redis_durable_and_private_and_visitors_apart(tmp_path, monkeypatch):
    config = composed(tmp_path, {})
    services, front = config["services"], config["networks"]["front"]
    for name, value in services["app1"]["environment"].items():
        monkeypatch.setenv(name, value)
    read = SERVE.make_context("serve", []).params
    subnets = [each["subnet"] for each in front["ipam"]["config"]]
    assert (front["enable_ipv6"], [ip_network(each).version for each in subnets]) == (True, [4, 6])
    assert read.pop("trusted_proxies").strip(",").split(",") == subnets
    changed = {name for name, value in read.items() if value not in (None, False)}
    assert (changed, read["host"]) == ({"host", "port", "workers", "redis_url"}, "::")
    assert [name for name, service in services.items() if "ports" in service] == ["caddy"]
    assert all("healthcheck" in service for service in services.values())
    assert "--appendonly yes --appendfsync always" in " ".join(services["redis"]["command"])
    assert services["redis"]["volumes"]
    assert services["app1"] == services["app2"]
    assert services["caddy"]["environment"]["HOLECARD_SITE"] == ":80"


def test_the_docs_name_every_setting():
    page = (ROOT / "docs/commands.md").read_text()
    options = SERVE.params
    assert all(option.name == option.opts[0][2:].replace("-", "_") for option in options)
    assert [option.opts[0] for option in options if f"`{option.opts[0]}`" not in page] == []


async def mid_hand(casino):
    ann = await casino.sit(code := await casino.table(cards="5 T 6 8  9"))
    await ann.bet()
    return code, ann.person


async def plays_on(casino, code, person):
    ann = await casino.join(code, person)
    await ann.move("double")
    assert (ann.seat["stack"], await casino.bankroll(person)) == (52_000, 950_000)


async def test_a_copy_of_a_stopped_servers_folder_restores_also_under_another_redis(serve, casino_of, folder):
    # Written by the bundled Valkey, and read by whichever Redis is on PATH.
    casino = await casino_of(
        private_client(folder), serve("--data-dir", folder, PATH=os.devnull, program=FORKED)
    )
    table = await mid_hand(casino)
    casino.redis.bgrewriteaof()

    async def rewritten():
        return not casino.redis.info()["aof_rewrite_in_progress"]

    await eventually(rewritten)
    casino.servers[0].stop()
    shutil.copytree(folder / "appendonlydir", folder / "restored" / "appendonlydir")
    await plays_on(await casino_of(None, serve("--data-dir", folder / "restored", program=FORKED)), *table)


async def test_a_snapshot_taken_during_play_restores_as_the_backups_page_says(serve, casino_of, folder):
    program = require(["redis-cli"], "`apt install redis-tools`")
    server = serve("--data-dir", folder, program=FORKED)
    table = await mid_hand(await casino_of(private_client(folder), server))
    (restored := folder / "restored").mkdir()
    command = [program, "-s", folder / "redis.sock", "--rdb", restored / "appendonly.aof"]
    await asyncio.to_thread(subprocess.run, command, check=True, capture_output=True)
    await plays_on(await casino_of(None, serve("--data-dir", restored, program=FORKED)), *table)


@pytest.mark.parametrize("file", ["docker-compose.yml", "deploy/Dockerfile", "deploy/holecard.service"])
def test_the_deployment_files_set_only_settings_that_exist(file):
    settings = {f"HOLECARD_{option.name.upper()}" for option in SERVE.params}
    for_caddy = set(re.findall(r"HOLECARD_\w+", (ROOT / "deploy/Caddyfile").read_text()))
    named = set(re.findall(r"HOLECARD_\w+", (ROOT / file).read_text()))
    assert named
    assert named <= settings | for_caddy
