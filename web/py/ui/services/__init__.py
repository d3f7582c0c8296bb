"""What the shell hands to screens: work that outlasts any one of them."""
