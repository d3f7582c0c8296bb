"""The dialog that opens a pasted game or link."""
