//! What the programs' command lines share: reports, exit statuses and child processes.
