"""Quick match: seats strangers at public tables. Only those tables are in the log."""
