"""SQLite files that are migrated, backed up and repaired by themselves."""
