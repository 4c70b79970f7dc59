"""From hand-ins to a gradebook and a class report: `ttt grade`.

`inbox` finds the hand-ins and `lists` reads the class list. Both go into the class file, from which
`gradebook` derives the table. `output` shows the table, and `storage` keeps the files. `labs` runs
and checks notebooks. `grading` takes one batch through those steps, for `command`.
"""
