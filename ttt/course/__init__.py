"""The chapters: reading and running them, and turning them into HTML and notebooks."""
