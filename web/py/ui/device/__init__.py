"""What the page asks of the phone: its cache, its speaker, its screen and a worker."""
