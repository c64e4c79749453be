//! Serves a site as a static host would: compressed, and only once to a browser that has it.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Read, Write};
use std::net::Ipv4Addr;
use std::path::Path;

use anyhow::anyhow;
use flate2::Compression;
use flate2::read::GzEncoder;
use tiny_http::{Header, Request, Response, Server};

use crate::files;

struct Served {
    plain: Vec<u8>,
    packed: Vec<u8>,
    tag: String,
}

pub(crate) fn run(site: &Path, port: u16) -> anyhow::Result<()> {
    let mut files = BTreeMap::new();
    for (name, plain) in files::read(site)? {
        let (mut packed, tag) = (Vec::new(), format!("\"{}\"", files::version(&plain)));
        GzEncoder::new(&plain[..], Compression::default()).read_to_end(&mut packed)?;
        files.insert(name, Served { plain, packed, tag });
    }
    let server = Server::http((Ipv4Addr::LOCALHOST, port)).map_err(|cause| {
        let help = "choose another, as in make serve PORT=8081";
        anyhow!("cannot serve on port {port}: {cause}\nhelp: {help}")
    })?;
    let address = server.server_addr();
    writeln!(io::stdout(), "Parlour is at http://{address}/ until you press Ctrl-C")?;
    for request in server.incoming_requests() {
        let response = response_to(&request, &files);
        // The browser may have gone.
        _ = request.respond(response);
    }
    Ok(())
}

fn response_to(request: &Request, files: &BTreeMap<String, Served>) -> Response<Cursor<Vec<u8>>> {
    let path = request.url().split('?').next().unwrap_or_default().trim_start_matches('/');
    let name = if path.is_empty() { "index.html" } else { path };
    let Some(Served { plain, packed, tag }) = files.get(name) else {
        return Response::from_string("There is no such file.").with_status_code(404);
    };
    let has = |field: &'static str, part: &str| {
        let mut headers = request.headers().iter();
        headers.any(|header| header.field.equiv(field) && header.value.as_str().contains(part))
    };
    let response = if has("If-None-Match", tag) {
        Response::from_data([]).with_status_code(304)
    } else if has("Accept-Encoding", "gzip") {
        Response::from_data(packed.clone()).with_header(header("Content-Encoding", "gzip"))
    } else {
        Response::from_data(plain.clone())
    };
    response
        .with_header(header("Content-Type", media_type(name)))
        .with_header(header("Cache-Control", "no-cache"))
        .with_header(header("ETag", tag))
}

fn header(field: &str, value: &str) -> Header {
    Header::from_bytes(field, value).expect("our headers are ASCII")
}

fn media_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("txt") => "text/plain; charset=utf-8",
        Some("wasm") => "application/wasm",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        Some("webmanifest") => "application/manifest+json",
        _ => "application/octet-stream",
    }
}
