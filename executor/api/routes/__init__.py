"""The routes. Each serialises its own JSON; `response_model` is there for the OpenAPI description."""
