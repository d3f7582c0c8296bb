"""Play over a link: the protocol. There are no sockets in it."""
