"""What idle sockets cost in memory: the whole process that holds them, and each one more.

Node's growth over its first thousands is mostly room for garbage, and how much depends on when V8 last
collected. So each one more is taken between two large counts, and for Colyseus after a full collection.
"""

from tools.bench.rivals import Colyseus, Floor, Holecard
from tools.bench.turns import compare

FEW, MANY = 2000, 6000


async def memory(stack):
    whole, kept = {FEW: {}, MANY: {}}, {FEW: {}, MANY: {}}
    for name, kind in {"Holecard": Holecard, "Colyseus": Colyseus, "The floor": Floor}.items():
        with kind.running() as rival:
            await rival.open(1)
            for count, more in ((FEW, FEW), (MANY, MANY - FEW)):
                await rival.fill(more)
                whole[count][name] = rival.process.memory_info().rss / 2**20
                if isinstance(rival, Colyseus):
                    rival.collect_garbage()
                kept[count][name] = rival.process.memory_info().rss / 2**10
    for count, sizes in whole.items():
        compare(f"The whole process, with {count:,} idle sockets", "MB", sizes)
    each = {name: (kept[MANY][name] - before) / (MANY - FEW) for name, before in kept[FEW].items()}
    compare("Each one more, without Node's garbage", "KB", each)
