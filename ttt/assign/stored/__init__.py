"""What teachers and learners keep, and every later release must read: assignments and codes."""
