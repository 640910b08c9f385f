//! Findings in the style of rustc.

use annotate_snippets::{Level, Renderer};

use crate::cli::Console;
use crate::cli::render::{harmless, place};
use crate::rules::Finding;

pub fn finding(finding: &Finding, console: &Console) -> String {
    let address = finding.address.to_string();
    let environments = super::environments(finding, console).join(", ");
    let about = [("resource", address.as_str()), ("environments", &environments)];
    let details = about.into_iter().filter(|(_, text)| !text.is_empty()).chain(super::details(finding));
    let group = Level::WARNING
        .primary_title(harmless(&finding.message))
        .id(finding.rule.name())
        .element(place(console.show(&finding.path), &finding.at))
        .elements(details.map(|(heading, text)| Level::NOTE.with_name(heading).message(harmless(text))));
    let related = finding.related.iter().map(|block| {
        let title = Level::NOTE.with_name("related").secondary_title(harmless(&block.address.to_string()));
        title.element(place(console.show(&block.path), &block.at))
    });
    Renderer::styled().render(&Vec::from_iter([group].into_iter().chain(related))) + "\n\n"
}
