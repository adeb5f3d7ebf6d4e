"""Play across a home network: the host, the guest, their messages, and finding each other."""
