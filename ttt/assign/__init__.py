"""What a teacher sets: `ttt assign`, the site's ready lessons, and the desk's catalogue.

`command` is the way in. It has `plan` choose the work, and `folder` write the files. `lesson/` and
`paper/` make those files from pieces, which `desk/` also stores for a teacher with no Python.
`stored/` has the formats that `ttt.grade` reads back.
"""
