//! Basin: work out the hidden springs from where their water meets the sea.
