"""From chapters to a lesson, worksheets and keys: `ttt assign`."""
