//! The record, its people and its backups.
