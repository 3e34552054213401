"""The event store: Redis streams, with the work queues, deadlines and pub/sub that appends feed."""
