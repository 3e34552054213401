"""The event store: Redis streams, and the queues and news that hang off them."""
