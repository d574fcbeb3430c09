//! Why a Basin move is refused.
