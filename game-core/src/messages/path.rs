//! Why a Water Path move or path is refused.
