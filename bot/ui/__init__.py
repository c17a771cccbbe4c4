"""Views: values in, messages out. Every sentence comes from the catalogue that a view is given."""
