"""Marks and feedback for the notebooks of a lab."""
