import asyncio

from deste.workers.bots.priority import Priority, PriorityGate


class Bench:
    """Thinkers whose every piece of work lasts until the test ends it."""

    def __init__(self, pool):
        self.precedence = PriorityGate(lambda: pool)
        self.begun, self.tasks, self._ends = [], {}, {}

    async def ask(self, *names):
        for name in names:
            self._ends[name] = asyncio.Event()
            self.tasks[name] = asyncio.create_task(self._think(name))
        await self.settle()

    async def end(self, name):
        self._ends[name].set()
        await self.settle()

    async def settle(self):
        for _ in range(20):
            await asyncio.sleep(0)

    async def _think(self, name):
        async with self.precedence.turn(Priority[name.split()[0].upper()]):
            self.begun.append(name)
            await self._ends[name].wait()


def test_moves_go_first_then_hints_then_reviews_each_in_order_of_asking():
    async def scene():
        bench = Bench(pool=1)
        await bench.ask("review 1", "review 2", "hint 1", "review 3", "move 1", "hint 2")
        await bench.end("review 1")
        await bench.ask("move 2")
        await bench.end("move 1")
        assert bench.begun == ["review 1", "move 1", "move 2"]
        for _ in range(4):
            await bench.end(bench.begun[-1])
        assert bench.begun[3:] == ["hint 1", "hint 2", "review 2", "review 3"]

    asyncio.run(scene())


def test_advice_uses_every_idle_thinker_and_no_busy_one():
    async def scene():
        bench = Bench(pool=3)
        await bench.ask("move 1", "review 1", "review 2", "review 3")
        assert bench.begun == ["move 1", "review 1", "review 2"]

    asyncio.run(scene())


def test_work_that_is_called_off_holds_nobody_up():
    async def scene():
        bench = Bench(pool=1)
        await bench.ask("move 1", "hint 1", "review 1")
        bench.tasks["hint 1"].cancel()
        bench.tasks["move 1"].cancel()
        await bench.settle()
        assert bench.begun == ["move 1", "review 1"]

    asyncio.run(scene())
