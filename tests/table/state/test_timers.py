import pytest

from holecard.blackjack import Refusal
from holecard.table import Timers


@pytest.mark.parametrize(
    ("chosen", "message"),
    [
        ({"bet": 0}, "1 to 300"),
        ({"turn": 301}, "1 to 300"),
        ({"result": -1}, "0 to 30"),
        ({"turn": True}, "1 to 300"),
        ({"turn": "20"}, "1 to 300"),
        ({"trun": 20}, "Did you mean turn"),
        ([], "must be an object"),
    ],
)
def test_a_bad_timer_is_refused_with_its_range(chosen, message):
    with pytest.raises(Refusal, match=message):
        Timers.from_dict(chosen)
