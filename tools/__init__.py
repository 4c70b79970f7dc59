"""Aids for developing the book, shared by the tests and the benchmarks. They are not installed."""
