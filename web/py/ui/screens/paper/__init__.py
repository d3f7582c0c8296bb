"""`#print`: blank boards, a worksheet on a lesson, and a round of a tournament, on A4."""
