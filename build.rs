//! Rebuilds when a rule table is added, which `include_dir!` does not notice by itself.

fn main() {
    println!("cargo::rerun-if-changed=rules");
}
