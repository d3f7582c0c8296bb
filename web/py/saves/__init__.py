"""What is kept on this device, and kept from harm: slots, the history and backups."""
