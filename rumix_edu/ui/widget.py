"""All that screens know of their host. Each module in `hosts` has these three names."""

import sys

if sys.platform == "emscripten":
    from rumix_edu.ui.hosts.worker import HTML, Widget, draw_by_itself
else:
    from rumix_edu.ui.hosts.jupyter import HTML, Widget, draw_by_itself

__all__ = ["HTML", "Widget", "draw_by_itself"]
