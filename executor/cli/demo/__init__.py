"""The demos: a real daemon, HTTP provider, tools and checks in a temporary folder. The model is a script."""
