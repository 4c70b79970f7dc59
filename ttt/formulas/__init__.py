"""TeX formulas as MathML, which every browser draws with no script and no request."""

from ttt.formulas.drawing import mathml
from ttt.formulas.in_text import FORMULA, check_formulas, formulas_in, with_formulas
from ttt.formulas.tex import on_one_line

__all__ = ["FORMULA", "check_formulas", "formulas_in", "mathml", "on_one_line", "with_formulas"]
