"""Classes: what their hosts have pressed, who has joined, and the answers that they sent."""
