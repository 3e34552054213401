"""The Redis client: one node or a cluster, with the commands of all tasks pipelined."""
