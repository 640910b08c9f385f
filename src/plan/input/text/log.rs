//! Takes the lines of a plan out of what carries them: colours, a job's log, Terragrunt's prefixes, a bot's comment.

use std::sync::LazyLock;

use indexmap::IndexMap;
use regex::Regex;

/// With the stand-ins for the escape character that a log has once it went through a terminal or a browser.
const COLOUR: &str = r"(?:\x1b|␛|←|\^\[|\x{fffd})\[[0-9;]*[mK]";

/// What may stand before each line, in this order.
const PREFIXES: [&str; 5] = [
    // A quotation in Markdown.
    r"(?:> ?)*",
    // The job and the step, from `gh run view --log`.
    r"(?:[^\t ][^\t]*\t[^\t]+\t\x{feff}?)?",
    // A date and a time, and GitLab's number of the stream.
    r"(?:\[?\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d(?:[.,]\d+)?(?:Z|[+-]\d\d:?\d\d)?\]?(?: \d\d[OE]\+?)?(?: |$))?",
    // A time alone, and Terragrunt's level.
    r"(?:\[?\d\d:\d\d:\d\d(?:\.\d+)?\]?(?: |$)(?:(?:STDOUT|STDERR|INFO|WARN|ERROR|DEBUG) +)?)?",
    // Terragrunt's unit, and the program that it ran.
    r"(?:\[(?<unit>[^\]\s]*)\](?: |$))?(?:(?:terraform|tofu)(?:\.exe)?:(?: |$))?",
];

/// The line with which Atlantis starts the plan of one folder.
const HEADING: &str = r"^(?:Ran Plan for|#+ \d+\.) (?:project: `[^`]*` )?dir: `([^`]+)`";

pub(super) struct Line {
    pub number: usize,
    pub text: String,
}

/// The lines of each folder that the text names, and under `None` all others. Those of Terragrunt's units may be mixed.
pub(super) fn lines_by_folder(text: &str) -> IndexMap<Option<String>, Vec<Line>> {
    static PATTERNS: LazyLock<Result<[Regex; 3], regex::Error>> = LazyLock::new(|| {
        Ok([Regex::new(COLOUR)?, Regex::new(&format!("^{}", PREFIXES.concat()))?, Regex::new(HEADING)?])
    });
    let (mut found, mut under_heading) = (IndexMap::<_, Vec<_>>::new(), None);
    let Ok([colour, prefixes, heading]) = &*PATTERNS else { return found };
    for (position, line) in text.lines().enumerate() {
        // A browser turns the spaces of what is copied from it into these.
        let line = colour.replace_all(line.trim_end_matches('\r'), "");
        let indent = line.len() - line.trim_start_matches([' ', '\u{a0}']).len();
        let line = line[..indent].replace('\u{a0}', " ") + &line[indent..];
        // The pattern matches at the start of any line, but finding its parts is slow.
        let prefix = if line.starts_with(' ') { None } else { prefixes.captures(&line) };
        let unit = prefix.as_ref().and_then(|it| Some(it.name("unit")?.as_str().to_owned()));
        let text = &line[prefix.map_or(0, |it| it[0].len())..];
        if let Some(named) = heading.captures(text) {
            under_heading = Some(named[1].to_owned());
        }
        found
            .entry(unit.or_else(|| under_heading.clone()))
            .or_default()
            .push(Line { number: position + 1, text: text.into() });
    }
    found
}
