"""Descriptions for the OpenAPI document, and the page that shows it."""
