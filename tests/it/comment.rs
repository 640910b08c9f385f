//! The script that posts a report on a pull request, against a made-up forge on loopback.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::path::Path;
use std::sync::{Arc, Mutex};

use serde_json::{Value as Json, json};

use crate::support::{Run, Sandbox, path_with_tfcanon, tool};

const BOT: &str = "github-actions[bot]";

/// Each comment as its author and its body. Its position is its id.
type Comments = Arc<Mutex<Vec<(String, String)>>>;

/// It answers as GitHub does or, for a request with GitLab's header, as that does. Only the token `writer` may write.
fn forge(comments: &Comments) -> String {
    let (listener, comments) = (TcpListener::bind("127.0.0.1:0").unwrap(), comments.clone());
    let address = format!("http://{}", listener.local_addr().unwrap());
    std::thread::spawn(move || listener.incoming().for_each(|stream| answer(stream.unwrap(), &comments)));
    address
}

fn answer(mut stream: TcpStream, comments: &Comments) {
    let mut reader = BufReader::new(&stream);
    let head: Vec<String> = reader.by_ref().lines().map(Result::unwrap).take_while(|line| !line.is_empty()).collect();
    let header = |name: &str| head.iter().find_map(|line| line.strip_prefix(name));
    let mut body = vec![0; header("Content-Length: ").map_or(0, |length| length.parse().unwrap())];
    reader.read_exact(&mut body).unwrap();
    let text = || serde_json::from_slice::<Json>(&body).unwrap()["body"].as_str().unwrap().to_owned();
    let (words, mut comments) = (Vec::from_iter(head[0].split(' ')), comments.lock().unwrap());
    let (is_gitlab, last_number) = (header("PRIVATE-TOKEN: ").is_some(), words[1].rsplit(['/', '=']).next().unwrap());
    let may_write = header("PRIVATE-TOKEN: ").or(header("Authorization: Bearer ")) == Some("writer");
    let (status, json) = match (words[0], words[1]) {
        ("GET", "/user") if is_gitlab => (200, json!({"username": BOT})),
        ("GET", "/user") => (403, Json::Null),
        ("GET", _) => {
            let page = comments.iter().enumerate().skip(100 * (last_number.parse::<usize>().unwrap() - 1)).take(100);
            let describe = |(id, (author, body)): (usize, &(String, String))| match is_gitlab {
                true => json!({"id": id, "body": body, "author": {"username": author}}),
                false => json!({"id": id, "body": body, "user": {"login": author}}),
            };
            (200, page.map(describe).collect())
        }
        _ if !may_write => (403, Json::Null),
        ("POST", "/repos/shop/infra/issues/7/comments" | "/projects/1/merge_requests/7/notes") => {
            comments.push((BOT.into(), text()));
            (201, Json::Null)
        }
        (method, _) if method == if is_gitlab { "PUT" } else { "PATCH" } => {
            comments[last_number.parse::<usize>().unwrap()].1 = text();
            (200, Json::Null)
        }
        _ => (404, Json::Null),
    };
    let json = json.to_string();
    write!(stream, "HTTP/1.1 {status} -\r\nConnection: close\r\nContent-Length: {}\r\n\r\n{json}", json.len()).unwrap();
}

fn script(sandbox: &Sandbox, name: &str, arguments: &[&str], variables: &[(&str, &str)]) -> Run {
    let mut command = sandbox.command(tool("bash"));
    command.arg(Path::new(env!("CARGO_MANIFEST_DIR")).join("packaging").join(name)).args(arguments);
    command.env_remove("GITLAB_CI").env("no_proxy", "127.0.0.1").env("PATH", path_with_tfcanon());
    Run::of(command.envs(variables.iter().copied()), b"")
}

/// A hundred comments, so that there is a second page. Someone has copied the marker, and the bot has said other things.
fn earlier_comments() -> Comments {
    let mut all = vec![("someone".to_owned(), "<!-- tfcanon: diff -->\nmine".to_owned()); 99];
    all.push((BOT.into(), "Coverage is 90%.".into()));
    Arc::new(Mutex::new(all))
}

#[test]
#[ignore = "needs bash, curl, git and jq"]
fn the_action_updates_its_own_comment_and_no_other() {
    let source = |zone: &str| format!("resource \"terraform_data\" \"disk\" {{\n  triggers_replace = \"{zone}\"\n}}\n");
    let sandbox = Sandbox::with(&[("main.tf", &source("a")), ("event.json", r#"{"pull_request": {"number": 7}}"#)]);
    sandbox.commit();
    let comments = earlier_comments();
    let (api, others) = (forge(&comments), comments.lock().unwrap().clone());
    let run = |token, report_only| {
        let variables = [
            ("INPUT_ARGS", "diff --base HEAD --instances --format markdown"),
            ("INPUT_COMMENT", "diff"),
            ("INPUT_REPORT_ONLY", report_only),
            ("GITHUB_TOKEN", token),
            ("GITHUB_API_URL", &api),
            ("GITHUB_REPOSITORY", "shop/infra"),
            ("GITHUB_EVENT_PATH", "event.json"),
            ("GITHUB_STEP_SUMMARY", "summary.md"),
            ("RUNNER_TEMP", "."),
        ];
        script(&sandbox, "action-run.sh", &[], &variables)
    };
    let own = || {
        let all = comments.lock().unwrap();
        assert_eq!((&all[..100], all.len()), (&others[..], 101));
        all[100].1.clone()
    };
    sandbox.write("main.tf", source("b"));
    run("writer", "false").exits(3);
    assert!(own().contains("`terraform_data.disk` will be replaced"), "{}", own());
    sandbox.write("main.tf", source("a"));
    run("writer", "false").exits(0);
    assert!(own().contains("No differences."), "{}", own());

    // From a fork, the report is in the job's summary.
    sandbox.write("main.tf", source("c"));
    assert!(run("reader", "true").exits(0).stdout.starts_with("::warning"));
    assert!(own().contains("No differences.") && sandbox.read("summary.md").contains("+ triggers_replace: \"c\""));
}

#[test]
#[ignore = "needs bash, curl and jq"]
fn on_gitlab_each_name_has_one_note() {
    let (sandbox, comments) = (Sandbox::with(&[]), earlier_comments());
    let api = forge(&comments);
    for (name, text) in [("diff", "first"), ("plan", "second"), ("diff", "third $(x) \"\\")] {
        sandbox.write("comment.md", text);
        let variables = [
            ("GITLAB_CI", "true"),
            ("GITLAB_TOKEN", "writer"),
            ("CI_API_V4_URL", &api),
            ("CI_PROJECT_ID", "1"),
            ("CI_MERGE_REQUEST_IID", "7"),
        ];
        script(&sandbox, "comment.sh", &[name, "comment.md"], &variables).exits(0);
    }
    let bodies = Vec::from_iter(comments.lock().unwrap()[99..].iter().map(|(_, body)| body.clone()));
    assert_eq!(
        bodies,
        ["Coverage is 90%.", "<!-- tfcanon: diff -->\nthird $(x) \"\\", "<!-- tfcanon: plan -->\nsecond"]
    );
}
