//! Setting up, backing up and watching over a club.
