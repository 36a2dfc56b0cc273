"""GitHub, and Gitea or Forgejo, behind one interface."""
