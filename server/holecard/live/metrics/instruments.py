"""What this worker counts."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

REGISTRY = CollectorRegistry()
ProcessCollector(registry=REGISTRY)

COMMANDS = Counter(
    "holecard_commands", "Commands from this worker's sockets, by answer.", ["answer"], registry=REGISTRY
)
COMMAND_SECONDS = Histogram(
    "holecard_command_seconds",
    "From reading a command to having its answer.",
    buckets=(0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 4),
    registry=REGISTRY,
)
ROUNDS = Counter("holecard_rounds", "Rounds settled.", registry=REGISTRY)
RESUMED = Counter("holecard_tables_resumed", "Tables taken up mid-round after an outage.", registry=REGISTRY)
FAILURES = Counter("holecard_table_failures", "Failures from damaged data or a bug.", registry=REGISTRY)
DROPPED = Counter("holecard_viewers_dropped", "Viewers dropped for not reading.", registry=REGISTRY)
LIMITED = Counter("holecard_rate_limited", "Requests and sockets refused by a limit.", registry=REGISTRY)
SHED = Counter(
    "holecard_shed", "Work turned away or put off while behind, by kind.", ["work"], registry=REGISTRY
)
DELAY = Gauge("holecard_delay_seconds", "How long play waits for this worker.", registry=REGISTRY)
LEASES_LOST = Counter("holecard_leases_lost", "Times that this worker's lease lapsed.", registry=REGISTRY)
SOLVED = Counter("holecard_solver_jobs", "Jobs for the solver, by result.", ["result"], registry=REGISTRY)
SOLVING = Gauge("holecard_solver_jobs_waiting", "Jobs that the solver has yet to do.", registry=REGISTRY)
SOCKETS = Gauge("holecard_sockets", "Open websockets.", registry=REGISTRY)
TABLES = Gauge("holecard_tables_running", "Tables with an actor here.", registry=REGISTRY)
REDIS_UP = Gauge("holecard_redis_up", "Whether this worker can write to Redis.", registry=REGISTRY)
