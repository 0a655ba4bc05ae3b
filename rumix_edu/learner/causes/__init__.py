"""Why answers go wrong. Progress files hold these names, so none may be changed or removed."""

from rumix_edu.learner.causes import ear, harmony, pitch, rhythm, staff, transposing
from rumix_edu.learner.causes.cause import Cause

__all__ = ["CAUSES", "Cause"]

CAUSES = {
    cause.name: cause
    for module in (pitch, rhythm, ear, transposing, harmony, staff)
    for cause in module.CAUSES
}
