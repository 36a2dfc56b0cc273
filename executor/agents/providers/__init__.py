"""Model APIs over HTTP: one module for each wire format, on one transport and one classification of errors."""
