//! What the two kinds of page share. Each is one file with no script, and asks for nothing else.

use maud::{DOCTYPE, Markup, PreEscaped, html};

pub(super) fn page(title: &str, body: &Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'";
                title { (title) }
                style { (PreEscaped(include_str!("page.css"))) }
            }
            body { main { (body) } }
        }
    };
    page.into_string()
}

/// A bar that is filled to `part` of `whole`.
pub(super) fn bar(part: f64, whole: f64) -> Markup {
    let percent = if whole > 0.0 { 100.0 * part / whole } else { 0.0 };
    html! { span.bar aria-hidden="true" { span style=(format!("width:{percent:.1}%")) {} } }
}
