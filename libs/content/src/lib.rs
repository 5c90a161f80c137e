//! Typed designs, scenarios, configs and models: finding, validating, watching and saving them.
