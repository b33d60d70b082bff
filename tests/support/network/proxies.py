"""Debian's Caddy and nginx, run on loopback with the files in deploy/."""

import socket
import subprocess
from contextlib import contextmanager

from tests.support.doc_examples import ROOT
from tests.support.processes import environment, require, wait_for


@contextmanager
def _running(command, port, log, env=None):
    def listens():
        assert process.poll() is None, log.read_text()
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with log.open("w") as output, subprocess.Popen(command, stdout=output, stderr=output, env=env) as process:
        try:
            wait_for(listens, command[0])
            yield
        finally:
            process.terminate()


def caddy(folder, site, port, servers):
    """With a certificate of its own making, so that it asks no other host for one."""
    options = (
        "admin off",
        "default_bind 127.0.0.1",
        "local_certs",
        "skip_install_trust",
        "auto_https disable_redirects",
        "grace_period 1s",
    )
    (config := folder / "Caddyfile").write_text(
        "{\n" + "\n".join(options) + f"\n}}\nimport {ROOT}/deploy/Caddyfile\n"
    )
    upstreams = " ".join(f"127.0.0.1:{server.port}" for server in servers)
    homes = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    command = [require(["caddy"], "`apt install caddy`"), "run", "--config", config, "--adapter", "caddyfile"]
    return _running(
        command,
        port,
        folder / "caddy.log",
        environment(HOLECARD_SITE=site, HOLECARD_UPSTREAMS=upstreams, **homes),
    )


def nginx(folder, port, server, *, without=None, beside=""):
    lines = (ROOT / "deploy/nginx.conf").read_text().replace(":8000", f":{server.port}").splitlines()
    site = "\n".join(line for line in lines if not (without and without in line))
    scratch = "".join(
        f"{kind}_temp_path {folder}/{kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    (config := folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/nginx.pid; events {{}}\n"
        f"http {{ access_log off; {scratch} server {{ listen 127.0.0.1:{port}; {beside}\n{site}\n}} }}"
    )
    return _running(
        [require(["nginx"], "`apt install nginx-light`"), "-e", "stderr", "-c", config],
        port,
        folder / "nginx.log",
    )
