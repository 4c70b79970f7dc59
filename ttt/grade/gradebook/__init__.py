"""The class file, and the table that is derived from it. frontend/src/gradebook/ mirrors this."""
