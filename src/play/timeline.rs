//! A start, pushes and a cursor.
