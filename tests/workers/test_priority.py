import asyncio

from deste.workers.bots.priority import Priority, PriorityGate


class FakePool:
    """A size in which each search lasts until the test ends it."""

    def __init__(self, size):
        self.gate = PriorityGate(lambda: size)
        self.begun, self.tasks, self._ends = [], {}, {}

    async def ask(self, *names):
        for name in names:
            self._ends[name] = asyncio.Event()
            self.tasks[name] = asyncio.create_task(self._search(name))
        await self.settle()

    async def end(self, name):
        self._ends[name].set()
        await self.settle()

    async def settle(self):
        for _ in range(20):
            await asyncio.sleep(0)

    async def _search(self, name):
        async with self.gate.acquire(Priority[name.split()[0].upper()]):
            self.begun.append(name)
            await self._ends[name].wait()


def test_moves_go_first_then_hints_then_reviews_each_in_order_of_asking():
    async def scenario():
        pool = FakePool(size=1)
        await pool.ask("review 1", "review 2", "hint 1", "review 3", "move 1", "hint 2")
        await pool.end("review 1")
        await pool.ask("move 2")
        await pool.end("move 1")
        assert pool.begun == ["review 1", "move 1", "move 2"]
        for _ in range(4):
            await pool.end(pool.begun[-1])
        assert pool.begun[3:] == ["hint 1", "hint 2", "review 2", "review 3"]

    asyncio.run(scenario())


def test_reviews_use_every_idle_process_and_no_busy_one():
    async def scenario():
        pool = FakePool(size=3)
        await pool.ask("move 1", "review 1", "review 2", "review 3")
        assert pool.begun == ["move 1", "review 1", "review 2"]

    asyncio.run(scenario())


def test_work_that_is_cancelled_blocks_nothing():
    async def scenario():
        pool = FakePool(size=1)
        await pool.ask("move 1", "hint 1", "review 1")
        pool.tasks["hint 1"].cancel()
        pool.tasks["move 1"].cancel()
        await pool.settle()
        assert pool.begun == ["move 1", "review 1"]

    asyncio.run(scenario())
