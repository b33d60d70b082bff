"""Redis servers that replicate, and the Sentinels that watch them, on loopback."""

import subprocess
from contextlib import suppress

import redis

from holecard.store.redis.server_programs import find_program
from tests.support.processes import RedisProcess, free_port, wait_for

NAME = "cards"
_SYNC_AT_ONCE = ("--repl-diskless-sync-delay", "0")


def is_primary(server):
    with suppress(redis.RedisError):
        return server.client.info("replication")["role"] == "master"


def cut_replicas_off(primary):
    """Keep all that is written from now on from the replicas, as a slow or broken link would."""
    primary.client.execute_command("ACL SETUSER default -psync -sync")
    primary.client.client_kill_filter(_type="replica")


class SentinelProcess:
    def __init__(self, folder, primary, quorum, *settings, password=None):
        self.port = free_port()
        lines = [
            f"bind 127.0.0.1\nport {self.port}\ndir {folder}",
            f"sentinel monitor {NAME} 127.0.0.1 {primary.port} {quorum}",
            f"sentinel down-after-milliseconds {NAME} 2000",
            f"sentinel failover-timeout {NAME} 5000",
            *settings,
        ]
        (file := folder / f"sentinel-{self.port}.conf").write_text("\n".join(lines) + "\n")
        with file.with_suffix(".log").open("w") as log:
            self.process = subprocess.Popen([find_program(), file, "--sentinel"], stdout=log)
        self.client = redis.Redis("127.0.0.1", self.port, password=password, protocol=2)
        wait_for(self._look_around_often, "a Sentinel")

    def _look_around_often(self):
        """It would find the replicas and the other Sentinels only after seconds."""
        with suppress(redis.ConnectionError):
            return self.client.execute_command(
                "SENTINEL",
                "DEBUG",
                "INFO-PERIOD",
                200,
                "PUBLISH-PERIOD",
                200,
                "PING-PERIOD",
                200,
                "ASK-PERIOD",
                200,
            )

    def is_ready(self, primary, replicas, others):
        """Whether it knows the whole group as it stands, and so could fail it over."""
        with suppress(redis.RedisError):
            watched = self.client.sentinel_master(NAME)
            fit = [
                each
                for each in self.client.sentinel_slaves(NAME)
                if (each["flags"], each["master-link-status"], each["master-port"])
                == ("slave", "ok", primary.port)
            ]
            known = watched["port"], watched["flags"], watched["num-other-sentinels"], len(fit)
            return known == (primary.port, "master", others, replicas)

    def kill(self):
        self.process.kill()
        self.process.wait()


class ReplicatedRedis:
    """A primary with replicas and, once `watch` has been called, Sentinels."""

    def __init__(self, folder):
        self._folder, self.servers, self.sentinels = folder, [], []

    def start(self, replicas):
        self.servers.append(primary := RedisProcess(self._folder / "redis-0", *_SYNC_AT_ONCE))
        for number in range(1, replicas + 1):
            self.servers.append(RedisProcess(self._folder / f"redis-{number}", *_SYNC_AT_ONCE))
            self.servers[-1].client.replicaof("127.0.0.1", primary.port)
        self.primary = primary
        self.wait_until_whole()

    def watch(self, count, *settings, password=None):
        for _ in range(count):
            self.sentinels.append(
                SentinelProcess(self._folder, self.primary, count // 2 + 1, *settings, password=password)
            )
        self.wait_until_whole()

    @property
    def replicas(self):
        return [server for server in self.servers if server is not self.primary]

    @property
    def hosts(self):
        return ",".join(f"127.0.0.1:{sentinel.port}" for sentinel in self.sentinels)

    @property
    def url(self):
        return f"redis+sentinel://{self.hosts}/{NAME}"

    def wait_for_promotion(self):
        self.primary = wait_for(lambda: next(filter(is_primary, self.replicas), None), "a promotion")

    def bring_back(self, server):
        server.start()
        server.client.replicaof("127.0.0.1", self.primary.port)
        self.wait_until_whole()

    def wait_until_whole(self):
        count = len(self.replicas)

        def all_confirm():
            confirming = self.primary.client.pipeline(transaction=False).publish("test", "")
            return confirming.execute_command("WAIT", count, 100).execute()[-1] == count

        wait_for(all_confirm, "the replicas")
        others = len(self.sentinels) - 1
        wait_for(
            lambda: all(each.is_ready(self.primary, count, others) for each in self.sentinels), "Sentinel"
        )

    def kill(self):
        for process in (*self.sentinels, *self.servers):
            process.kill()
