//! Cargo cannot see that a new file among the languages belongs in the program, unless it is told.

fn main() {
    println!("cargo::rerun-if-changed=src/text/languages");
}
