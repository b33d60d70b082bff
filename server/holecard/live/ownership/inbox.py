"""The commands that wait for a table's actor."""

import asyncio
from collections import deque

from holecard.live.metrics import instruments
from holecard.live.overload import BUSY
from holecard.live.ownership.order import Order, Receipt
from holecard.protocol.outgoing import Error
from holecard.refusal import Refusal

# The key of an error that only routers see. Asking again collects the real answer.
PUT_OFF = "put_off"


class Inbox:
    """Orders as they came, each with the answer that its sender awaits."""

    def __init__(self) -> None:
        self.waiting: deque[tuple[Order, asyncio.Future[Receipt]]] = deque()
        # By player: the id of a command that was put off, and the answer that asking again will get.
        self._put_off: dict[str, tuple[str, asyncio.Future[Receipt]]] = {}

    def __len__(self) -> int:
        return len(self.waiting)

    def add(self, order: Order) -> asyncio.Future[Receipt]:
        """Queue an order, unless it was put off and has its place already."""
        if order.player in self._put_off and self._put_off[order.player][0] == order.command.id:
            return self._put_off.pop(order.player)[1]
        self.waiting.append((order, answer := asyncio.get_running_loop().create_future()))
        return answer

    def put_off(self) -> None:
        """Tell each sender that we are busy. Their orders keep their places."""
        for place, (order, answer) in enumerate(list(self.waiting)):
            if not answer.done() and self._put_off.get(order.player) != (order.command.id, answer):
                answer.set_result(Error(order.command.id, BUSY.code, BUSY.message, PUT_OFF))
                instruments.SHED.labels("command").inc()
                later: asyncio.Future[Receipt] = asyncio.get_running_loop().create_future()
                self.waiting[place], self._put_off[order.player] = (order, later), (order.command.id, later)

    def refuse_all(self, refusal: Refusal) -> None:
        """Give every order the same error."""
        for order, answer in self.waiting:
            settle(answer, Error.of(order.command.id, refusal))

    def leave_unanswered(self) -> None:
        """Drop every order, so that its sender asks again."""
        while self.waiting:
            settle(self.waiting.popleft()[1], None)


def settle(answer: asyncio.Future[Receipt], result: Receipt) -> None:
    """Answer an order, unless its sender has gone."""
    if not answer.done():
        answer.set_result(result)
