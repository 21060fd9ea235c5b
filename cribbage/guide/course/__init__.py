"""The course: its screens, the order in which it teaches, and its pages."""
