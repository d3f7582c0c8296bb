"""`#people`: who is playing, changing them, and how everyone is getting on."""
