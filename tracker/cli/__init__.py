"""The command line. Each subcommand loads only what it needs, and none loads Qt."""
