//! Writes the JavaScript bindings. As a workspace member it shares `Cargo.lock` with the library,
//! so the generator and the `wasm-bindgen` crate cannot drift apart.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, wasm, out_dir] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: queenstep-bindgen WASM OUT_DIR".into());
    };
    wasm_bindgen_cli_support::Bindgen::new()
        .input_path(wasm)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .generate(out_dir)?;
    Ok(())
}
