"""The course as static files that run Python in the browser: `rumix-edu site`."""
