fn main() {
    // A new toolkit must rebuild the crate that embeds it.
    println!("cargo::rerun-if-changed=toolkits");
    println!("cargo::rerun-if-changed=expansions");
}
