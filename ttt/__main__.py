"""`python -m ttt` is the `ttt` command."""

from ttt.cli import main

raise SystemExit(main())
