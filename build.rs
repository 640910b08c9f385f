//! The built-in packs are part of the program, so a new one must cause a build.

fn main() {
    println!("cargo::rerun-if-changed=data");
}
