"""A pytest plugin that is loaded before all others, to spare each worker some seconds."""

import gc
import os
import sys

# Containers often turn bytecode off. Then every worker and subprocess compiles everything again.
sys.dont_write_bytecode = False
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

# The tests keep many games alive, and the collector would look through them all too often.
gc.set_threshold(100_000)
