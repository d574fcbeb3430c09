//! What went wrong with a save or a progress file.
