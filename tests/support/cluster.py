"""A real Redis Cluster of three masters, from local processes."""

import itertools
import signal
import threading
from contextlib import ExitStack, contextmanager, suppress

from redis.crc import REDIS_CLUSTER_HASH_SLOTS, key_slot
from redis.exceptions import RedisError

from deste.eventlog.keys import PARTITIONS
from tests.support.processes import RedisServer, free_port, until

MASTERS = 3


def slot_of(id):
    """The slot of a partition, or of any id in it."""
    return key_slot(id[:2].encode())


class Node(RedisServer):
    def __init__(self, folder, timeout_ms):
        self.bus = free_port()
        super().__init__(
            folder,
            *("--cluster-enabled", "yes", "--cluster-port", self.bus),
            *("--cluster-node-timeout", timeout_ms, "--cluster-require-full-coverage", "no"),
            *("--repl-diskless-sync-delay", 0),
        )

    def say(self, *command):
        with self.client() as client:
            return client.execute_command(*command)

    @property
    def id(self):
        return self.say("CLUSTER", "MYID").decode()

    def port_of(self, slot):
        """The port of the slot's master, as this node believes."""
        ranges = self.say("CLUSTER", "SLOTS")
        return next((it[2][1] for it in ranges if it[0] <= slot <= it[1]), None)


class RedisCluster(ExitStack):
    """Without replicas there is nothing to fail over to, so a slow node is given a long time."""

    def __init__(self, folder, *, replicas=False, timeout_ms=60_000):
        super().__init__()
        self.nodes = [Node(folder, timeout_ms) for _ in range(MASTERS * (1 + replicas))]
        self.masters, self.replicas = self.nodes[:MASTERS], self.nodes[MASTERS:]
        self.url = self.nodes[0].url

    def __enter__(self):
        try:
            self._form()
        except BaseException:
            self.close()
            raise
        return self

    def _form(self):
        for node in self.nodes:
            self.callback(node.spawn().stop)
        for epoch, node in enumerate(self.nodes, 1):
            node.wait().say("CLUSTER", "SET-CONFIG-EPOCH", epoch)
        edges = [REDIS_CLUSTER_HASH_SLOTS * n // MASTERS for n in range(MASTERS + 1)]
        for node, (first, end) in zip(self.masters, itertools.pairwise(edges), strict=True):
            node.say("CLUSTER", "ADDSLOTSRANGE", first, end - 1)
        for node, other in itertools.combinations(self.nodes, 2):
            node.say("CLUSTER", "MEET", "127.0.0.1", other.port, other.bus)
        until(lambda: all(len(node.say("CLUSTER", "SLOTS")) == MASTERS for node in self.nodes))
        for replica, master in zip(self.replicas, self.masters, strict=False):
            replica.say("CLUSTER", "REPLICATE", master.id)
        self.await_health()
        for node in self.nodes:
            until(lambda it=node: it.say("CLUSTER", "NODES").count(b"slave") == len(self.replicas))
        for replica in self.replicas:
            until(lambda it=replica: it.say("INFO")["master_link_status"] == "up")

    def await_health(self):
        for node in self.nodes:
            until(lambda it=node: b"cluster_state:ok" in it.say("CLUSTER", "INFO"))

    def master_of(self, id):
        """The live node that claims this id's partition."""
        live = [node for node in self.nodes if node.popen.poll() is None]
        return next((node for node in live if node.port_of(slot_of(id)) == node.port), None)

    def replica_of(self, master):
        return self.replicas[self.masters.index(master)]

    @contextmanager
    def replica_cut_off(self, master):
        """For the block, nothing that this master writes reaches its replica."""
        replica = self.replica_of(master)
        until(lambda: self.caught_up(master))
        replica.popen.send_signal(signal.SIGSTOP)
        try:
            master.say("CLIENT", "KILL", "TYPE", "replica")
            yield
        finally:
            replica.popen.send_signal(signal.SIGCONT)

    def promote_replica(self, dead):
        """Without an election, which would only take time. The dead master returns as a replica."""
        at, replica = self.masters.index(dead), self.replica_of(dead)
        replica.say("CLUSTER", "FAILOVER", "TAKEOVER")
        self.masters[at], self.replicas[at] = replica, dead
        dead.start()
        self.await_replica(replica)

    def await_replica(self, master):
        def linked():
            with suppress(RedisError):
                return self.replica_of(master).say("INFO").get("master_link_status") == "up"

        until(linked)

    def caught_up(self, master):
        written = master.say("INFO")["master_repl_offset"]
        return self.replica_of(master).say("INFO")["master_repl_offset"] >= written

    def neighbour_of(self, master):
        return self.masters[(self.masters.index(master) + 1) % MASTERS]

    @contextmanager
    def half_moved(self, id, keys=1):
        """Moves an id's slot key by key, as Redis 7 does, and stops after `keys` for the block."""
        slot, source = slot_of(id), self.master_of(id)
        target = self.neighbour_of(source)

        def carry(most):
            if found := source.say("CLUSTER", "GETKEYSINSLOT", slot, most):
                source.say("MIGRATE", "127.0.0.1", target.port, "", 0, 30_000, "KEYS", *found)
            return found

        target.say("CLUSTER", "SETSLOT", slot, "IMPORTING", source.id)
        source.say("CLUSTER", "SETSLOT", slot, "MIGRATING", target.id)
        try:
            carry(keys)
            yield
        finally:
            while carry(10):
                pass
            for node in (target, source):
                node.say("CLUSTER", "SETSLOT", slot, "NODE", target.id)
            self._await_agreement(slot, target)

    def move_at_once(self, id):
        """The atomic move of Redis 8.4 and later."""
        slot, target = slot_of(id), self.neighbour_of(self.master_of(id))
        target.say("CLUSTER", "MIGRATION", "IMPORT", slot, slot)
        self._await_agreement(slot, target)

    @contextmanager
    def moving_slots(self, pause=0.1):
        """Moves one partition after another for the block. Yields the list of those moved."""
        moved, failures, stop = [], [], threading.Event()

        def move():
            try:
                for partition in itertools.cycle(PARTITIONS):
                    with self.half_moved(partition):
                        stop.wait(pause)
                    moved.append(partition)
                    if stop.wait(pause):
                        return
            except Exception as error:
                failures.append(error)

        mover = threading.Thread(target=move, daemon=True)
        mover.start()
        try:
            yield moved
        finally:
            stop.set()
            mover.join()
        assert not failures, failures

    def _await_agreement(self, slot, owner):
        until(lambda: all(node.port_of(slot) == owner.port for node in self.masters))


@contextmanager
def chosen_store(folder, kind):
    """The address of a `cluster`, or of one with `moving` slots. None leaves Deste to its own."""
    if not kind:
        yield None
        return
    assert kind in ("cluster", "moving"), f"No such store as {kind}"
    with RedisCluster(folder) as cluster:
        if kind == "moving":
            cluster.enter_context(cluster.moving_slots())
        yield cluster.url
