"""Games that Python runs for a board which knows no rules. They need no Jupyter.

The board sends each press to a table, and paints the view that comes back.
"""

from ttt.labs.tables.duel import Duel
from ttt.labs.tables.refereed import Refereed
from ttt.labs.tables.table import Table, View

__all__ = ["Duel", "Refereed", "Table", "View"]
