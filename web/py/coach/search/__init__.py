"""The part of the coach that runs beside the search: in the worker, or on the command line."""
