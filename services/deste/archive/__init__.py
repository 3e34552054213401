"""Finished games that have left Redis for a folder or S3. docs/archive.md explains the design."""
