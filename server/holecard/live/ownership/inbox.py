"""The commands that wait for a table's actor."""

import asyncio
from collections import deque
from collections.abc import Callable

from holecard.live.metrics import instruments
from holecard.live.ownership.order import Order, Receipt


class Inbox(deque[tuple[Order, asyncio.Future[Receipt], Callable[[], None]]]):
    """Orders as they came, each with the answer that its sender awaits, and how to tell them of a delay."""

    def tell_of_delay(self) -> None:
        """Tell each sender that the worker is busy. Their orders keep their places."""
        for _, answer, on_wait in self:
            if not answer.done():
                instruments.SHED.labels("command").inc()
                on_wait()

    def answer_all(self, receipt_for: Callable[[Order], Receipt] = lambda _: None) -> None:
        """Drop every order. A sender whose receipt is `None` asks again."""
        while self:
            order, answer, _ = self.popleft()
            settle(answer, receipt_for(order))


def settle(answer: asyncio.Future[Receipt], result: Receipt) -> None:
    """Answer an order, unless its sender has gone."""
    if not answer.done():
        answer.set_result(result)
