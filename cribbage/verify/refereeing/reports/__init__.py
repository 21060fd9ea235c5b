"""The referee's report, drawn for a terminal, for CI and for a browser."""
