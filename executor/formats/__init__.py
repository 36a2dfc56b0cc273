"""The public formats: workflow files, requests and results."""
