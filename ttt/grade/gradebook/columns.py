"""An assignment's columns: one for its codes, one for written answers, and one for each lab."""

import re

from ttt.assign import rebuilding
from ttt.assign.labs import LAB_NAMES, lab_named
from ttt.assign.stored.assignment import Assignment, parse_assignment
from ttt.grade.gradebook.class_file import ClassFile, Column
from ttt.locale import language, say

_LAB_ID = re.compile(rf"({'|'.join(LAB_NAMES)})(?:-([0-9]{{1,15}}))?")


def columns_of(assignment: Assignment) -> list[Column]:
    """The assignment's columns.

    Their ids do not depend on its wording, and a lab has the same id in every assignment.
    """
    ids, title, text = assignment.ids, assignment.title, assignment.to_json()
    plain = Column(
        id=ids[0], ids=ids, kind="codes", title=title, outOf=0, counts="final", assignment=text
    )
    columns = []
    if assignment.tasks:
        counts = "first" if assignment.is_quiz else "final"
        columns.append(plain | {"outOf": len(assignment.tasks), "counts": counts})
    if assignment.written:
        own = [f"{one}-written" for one in ids]
        written = plain | {"id": own[0], "ids": own + ids, "kind": "written"}
        if assignment.tasks:
            title = say("grade.written_column", title=title)
            written |= {"ids": own, "title": title, "assignment": ""}
        columns.append(written | {"outOf": len(assignment.written)})
    labs = list(map(lab_named, assignment.labs))
    for lab in labs:
        own = [f"{lab.name}-{assignment.resit}" if assignment.resit else lab.name]
        title = lab.title if columns or labs[1:] else assignment.title
        changed = plain | {"id": own[0], "ids": own, "kind": "lab", "assignment": ""}
        columns.append(changed | {"title": title, "outOf": lab.out_of})
    for one in columns if assignment.resit else ():
        one["title"] = say("grade.resit_column", title=one["title"], number=assignment.resit)
        one["isResit"] = True
    return columns


def add_column(file: ClassFile, column: Column) -> Column:
    """Add the column, unless the class has one for the same work. Gives the class's column."""
    if not (own := column_for(file, *column["ids"])):
        file["columns"].append(column)
        return column
    taken = {one for each in file["columns"] for one in each["ids"]}
    own["ids"] = own["ids"] + [one for one in column["ids"] if one not in taken]
    own["assignment"] = own["assignment"] or column["assignment"]
    return own


def column_for(file: ClassFile, *ids: str) -> Column | None:
    return next((one for each in ids for one in file["columns"] if each in one["ids"]), None)


def assignment_of(column: Column) -> Assignment | None:
    """The assignment that marks the column's codes.

    A column from an old report has none until the teacher names its assignment again.
    """
    if column["assignment"]:
        return parse_assignment(column["assignment"], column["title"])
    return rebuilding.assignment_for(column["id"])


def lab_column_for(file: ClassFile, in_code: str) -> Column | None:
    """The lab's column that takes codes with this id.

    Those come from a link to the lab on its own, whichever assignment gave the class the column.
    So their id is worked out from the column's, which names the lab and the resit.
    """
    for column in file["columns"]:
        for lab, resit in (m.groups(0) for m in map(_LAB_ID.fullmatch, column["ids"]) if m):
            if Assignment("", language(), [str(lab)], [], resit=int(resit)).work == in_code:
                return column
    return None


def lab_of(column: Column) -> str:
    return next((lab for lab in LAB_NAMES for one in column["ids"] if one.startswith(lab)), "")
