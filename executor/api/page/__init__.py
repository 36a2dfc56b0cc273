"""What the dashboard reads besides the API. It ships with the page, and is no promise to other programs."""
