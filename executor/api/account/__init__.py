"""The account of many tasks, for the report and the dashboard alike."""
