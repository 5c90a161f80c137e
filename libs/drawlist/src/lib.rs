//! The .mgx draw-list format: read, write, validate.
