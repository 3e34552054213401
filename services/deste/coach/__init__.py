"""The coach: a seat's views and the events that it saw in, advice out. It sees no hidden card."""
