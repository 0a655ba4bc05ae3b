"""What tests and benchmarks share. pytest loads this before its plugins."""

import sys

# jsonschema does without this optional checker, whose import is a third of pytest's start.
sys.modules.setdefault("rfc3987_syntax", None)
