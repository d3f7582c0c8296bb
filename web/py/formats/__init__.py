"""How boards, terms and lines are written and read: in saves, links and notation."""
