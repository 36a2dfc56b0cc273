"""Lists of work as people have them: tables, workbooks, Markdown checklists and JSON arrays."""
