//! Playing a Basin board.
