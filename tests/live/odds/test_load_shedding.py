from types import SimpleNamespace

from holecard.live.odds import load_shedding


def test_droppable_work_is_capped_and_stops_while_the_loop_is_over_half_busy(monkeypatch):
    clock = SimpleNamespace(now=0, worked=0)
    monkeypatch.setattr(
        load_shedding, "time", SimpleNamespace(monotonic=lambda: clock.now, thread_time=lambda: clock.worked)
    )
    gate = load_shedding.LoadShedder()

    def admitted_after_a_second(busy_share):
        clock.now, clock.worked = clock.now + 1, clock.worked + busy_share
        return sum(gate.admit() for _ in range(500))

    assert [admitted_after_a_second(share) for share in (0.1, 0.6, 0.9, 0.4)] == [50, 0, 0, 50]
