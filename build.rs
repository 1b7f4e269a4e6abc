fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    // scripts/modules.js follows the relocations to divide the WebAssembly in two.
    if std::env::var("TARGET").is_ok_and(|target| target.starts_with("wasm32")) {
        println!("cargo::rustc-link-arg-bins=--emit-relocs");
        // Static data follows the stack, and addresses under 1 MB are a byte shorter.
        println!("cargo::rustc-link-arg-bins=-zstack-size=524288");
    }
}
