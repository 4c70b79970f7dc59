"""The tasks of each lab, in the order of its chapter."""

from ttt.labs.tasks import player, proof, rules

LABS = {"lab-rules": rules.TASKS, "lab-proof": proof.TASKS, "lab-player": player.TASKS}
TASKS = {task.name: task for tasks in LABS.values() for task in tasks}
