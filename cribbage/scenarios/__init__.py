"""Reads Gherkin into cases, and judges the replies to them."""
