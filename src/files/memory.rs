//! Files that exist only in memory.

/// Files that are held in memory.
pub struct MemoryFiles;
