"""From hand-ins to a gradebook and a class report: `ttt grade`."""
