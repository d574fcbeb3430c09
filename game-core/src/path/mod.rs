//! Water Path: lay a path from the well to the village before the water runs out.
