"""Finding and reading what learners handed in: codes and notebooks, in any kind of file."""
