"""What people see, as plain values. Nothing here talks to Discord."""
