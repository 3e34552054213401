"""The computer, for any game: a seat's view and a seed in, a move out.

Importing this package is cheap. NumPy and Numba load only when a compiled search is first used.
"""

from deste.ai.appraisal import Appraisal, appraise
from deste.ai.engines import choose, engine_for, is_instant, knows, warm_up

__all__ = ["Appraisal", "appraise", "choose", "engine_for", "is_instant", "knows", "warm_up"]
