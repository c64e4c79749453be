//! Joins the compiled app and its assets into a folder that any static host can serve.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use anyhow::Context;
use wasm_bindgen_cli_support::Bindgen;

use crate::files;

/// It keeps the other files for playing offline, so it must know their names and when they change.
const SERVICE_WORKER: &str = "offline.js";

pub(crate) fn run(wasm: &Path, assets: &Path, site: &Path) -> anyhow::Result<()> {
    let mut app = Bindgen::new()
        .input_path(wasm)
        .out_name("parlour")
        .web(true)?
        .omit_default_module_path(false)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate_output()?;
    let mut files = files::read(assets)?;
    let script = files.remove(SERVICE_WORKER).context("the service worker is missing")?;
    files.insert("COPYING.txt".to_owned(), include_bytes!("../COPYING").into());
    files.insert("parlour.js".to_owned(), app.js().into());
    files.insert("parlour_bg.wasm".to_owned(), app.wasm_mut().emit_wasm());

    let (version, names) = (files::version(&files), Vec::from_iter(files.keys()));
    let preamble = format!("const VERSION = {version:?};\nconst FILES = {names:?};\n");
    files.insert(SERVICE_WORKER.to_owned(), [preamble.into_bytes(), script].concat());

    fs::create_dir_all(site)?;
    for (name, contents) in files {
        fs::write(site.join(name), contents)?;
    }
    Ok(writeln!(io::stdout(), "The site is in {}", site.display())?)
}
