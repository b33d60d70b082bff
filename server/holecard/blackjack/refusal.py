"""The names of `holecard.refusal`, under the path at which they are also public."""

from holecard.refusal import Refusal, either, quoted, refuse_unknown

__all__ = ["Refusal", "either", "quoted", "refuse_unknown"]
