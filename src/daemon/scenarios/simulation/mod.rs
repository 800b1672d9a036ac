//! Years of a club under faults, from a seed.

mod damage;
