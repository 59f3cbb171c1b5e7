fn main() {
    // A new migration file must rebuild the crate that embeds it.
    println!("cargo::rerun-if-changed=.");
}
