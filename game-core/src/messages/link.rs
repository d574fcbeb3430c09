//! Why a link cannot be followed.
