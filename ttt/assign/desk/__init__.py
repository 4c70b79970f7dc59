"""The teacher's desk: what the build compiles for it. Its page's code is in frontend/src/desk."""

from ttt.assign.desk.page import Desk

__all__ = ["Desk"]
