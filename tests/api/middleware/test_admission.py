import asyncio
from types import SimpleNamespace

from holecard.api.middleware.admission import Admission
from holecard.live.admission.work_queue import REQUEST, WorkQueue


def state():
    return {"site": SimpleNamespace(worker=SimpleNamespace(queue=WorkQueue()))}


async def test_a_crowd_is_let_in_a_few_a_pass_in_order_and_holds_up_no_socket_or_health_check():
    served, shared = [], state()

    async def app(scope, receive, send):
        served.append(scope["path"])

    crowd = [f"/{number}" for number in range(100)]
    asked = [("http", path) for path in [*crowd, "/healthz"]] + [("websocket", "/ws")]
    scopes = [{"type": kind, "path": path, "state": shared} for kind, path in asked]
    everyone = asyncio.gather(*(Admission(app)(scope, None, None) for scope in scopes))
    await asyncio.sleep(0)
    assert served == [*crowd[: REQUEST.places], "/healthz", "/ws"]
    while not everyone.done():
        before = len(served)
        await asyncio.sleep(0)
        assert len(served) - before <= REQUEST.places
    assert [path for path in served if path in crowd] == crowd


async def test_a_large_answer_goes_out_in_pieces():
    body, sent = bytes(range(256)) * 1000, []

    async def app(scope, receive, send):
        await send({"type": "http.response.body", "body": body})

    async def send(message):
        sent.append(message)

    await Admission(app)({"type": "http", "path": "/", "state": state()}, None, send)
    assert b"".join(message["body"] for message in sent) == body
    assert [message["more_body"] for message in sent] == [True, True, True, False]
