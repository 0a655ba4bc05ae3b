"""`python -m rumix_edu` is the `rumix-edu` command."""

from rumix_edu.cli import main

raise SystemExit(main())
