"""Assignments, hand-ins and the gradebook. Use them through `ttt assign` and `ttt grade`."""

__all__: list[str] = []
