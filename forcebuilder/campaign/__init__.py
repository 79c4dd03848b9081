"""The GM's side: campaigns, approvals, secrets and checking the party."""
