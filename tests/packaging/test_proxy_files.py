"""The files in deploy/, under the real proxies."""

import re

import pytest

from holecard.api.server.runner import IDLE_CONNECTION_SECONDS
from tests.support.doc_examples import ROOT
from tests.support.network.proxies import caddy, nginx
from tests.support.processes import free_port

METRICS = ("metrics", "cards/metrics", "metrics/", "/metrics", "%6detrics", "metrics%0A", "metrics?x")


@pytest.mark.parametrize("proxy", ["nginx", "caddy"])
async def test_under_a_path_metrics_are_closed_redirects_stay_inside_and_scripts_are_served(
    own_casino, tmp_path, proxy
):
    site = f"http://127.0.0.1:{(port := free_port())}"
    casino = await own_casino(1, "--public-url", "http://cards.test/cards/", "--trusted-proxies", "127.0.0.1")
    code = await casino.table()

    async def ends_at(path):
        response = await casino.http.get(f"{site}/cards{path}", follow_redirects=True)
        return response.status_code, str(response.url).removeprefix(f"{site}/cards")

    with (
        nginx(tmp_path, port, casino.servers[0], beside=r"location ~* \.js$ { return 410; }")
        if proxy == "nginx"
        else caddy(tmp_path, site, port, casino.servers)
    ):
        assert {(await ends_at(f"/{path}"))[0] for path in METRICS} == {404}
        assert await ends_at("") == (200, "/")
        assert await ends_at(f"/t/{code}/") == (200, f"/t/{code}")
        assert await ends_at(f"/api/tables/{code}/rounds/?x=1") == (200, f"/api/tables/{code}/rounds?x=1")
        assert await ends_at("/healthz//") == (200, "/healthz")
        script = re.search(r'src="([^"]+\.js)"', (await casino.http.get(f"{site}/cards/")).text)[1]
        assert (await ends_at(f"/{script}"))[0] == 200


def test_caddy_gives_an_idle_connection_up_before_we_do():
    assert (
        int(re.search(r"keepalive (\d+)s", (ROOT / "deploy/Caddyfile").read_text())[1])
        < IDLE_CONNECTION_SECONDS
    )
