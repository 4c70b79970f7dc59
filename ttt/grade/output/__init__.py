"""What is written for people: the CSV, the report and the notes. None of it holds state."""
