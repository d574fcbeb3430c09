//! Why settings or a board code are refused.
