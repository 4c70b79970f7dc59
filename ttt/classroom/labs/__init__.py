"""Assigning the labs, running the notebooks that come back, and a league of their players."""
