//! Runs git, which must never fetch or write, and finds the commit that `--base` means.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use super::repository_around;
use crate::files::Problem;

/// A repository or a submodule, by the top of its work tree.
#[derive(Clone)]
pub(super) struct Git(pub PathBuf);

/// What `--base` comes to.
pub struct BaseCommit {
    pub(super) git: Git,
    /// As the user wrote it.
    pub name: String,
    pub id: String,
    /// For `A..B` and `A...B`, the commit B.
    pub other_side: Option<String>,
    /// The number of commits that the named branch has gained since.
    pub behind: usize,
}

impl Git {
    pub fn command(&self) -> Command {
        let mut command = Command::new("git");
        // A partial clone or Git LFS would otherwise fetch what it lacks.
        command.args(["-c", "protocol.allow=never", "-C"]).arg(&self.0).stdin(Stdio::null());
        command.env("GIT_NO_LAZY_FETCH", "1").env("GIT_LFS_SKIP_SMUDGE", "1").env("GIT_OPTIONAL_LOCKS", "0");
        command
    }

    /// What it prints, or why it failed.
    pub fn run<S: AsRef<OsStr>>(&self, arguments: impl IntoIterator<Item = S>) -> Result<Vec<u8>, String> {
        output_of(self.command().args(arguments))
    }

    fn line(&self, arguments: &[&str]) -> Result<String, String> {
        Ok(String::from_utf8_lossy(&self.run(arguments)?).trim().to_owned())
    }

    /// The entries of a listing that was asked for with `-z`.
    pub fn entries(&self, arguments: &[&str]) -> Result<Vec<String>, String> {
        Ok(String::from_utf8_lossy(&self.run(arguments)?).split_terminator('\0').map(Into::into).collect())
    }

    /// The commit that the index records for a submodule.
    pub fn staged_submodule(&self, name: &str) -> Result<Option<String>, String> {
        let entries = self.entries(&["--literal-pathspecs", "ls-files", "-z", "--stage", "--", name])?;
        Ok(entries.first().and_then(|entry| entry.strip_prefix("160000 ")?.split(' ').next()).map(Into::into))
    }

    fn commit_named(&self, name: &str) -> Option<String> {
        self.line(&["rev-parse", "--verify", "--quiet", "--end-of-options", &format!("{name}^{{commit}}")]).ok()
    }

    /// The remotes, with `origin` first.
    fn remotes(&self) -> Result<Vec<String>, String> {
        let mut remotes: Vec<String> = self.line(&["remote"])?.lines().map(Into::into).collect();
        remotes.sort_by_key(|name| name != "origin");
        Ok(remotes)
    }

    fn is_shallow(&self) -> bool {
        self.line(&["rev-parse", "--is-shallow-repository"]).is_ok_and(|answer| answer == "true")
    }

    /// The commit with this name. A clone in a pipeline often has `origin/main` and no `main`.
    fn find(&self, name: &str) -> Result<String, String> {
        if let Some(id) = self.commit_named(name) {
            return Ok(id);
        }
        let remotes = self.remotes()?;
        if let Some(id) = remotes.iter().find_map(|remote| self.commit_named(&format!("{remote}/{name}"))) {
            return Ok(id);
        }
        let of_remote = remotes.iter().find_map(|remote| Some((remote, name.strip_prefix(remote)?.strip_prefix('/')?)));
        let Some((remote, branch)) = of_remote.or(remotes.first().map(|remote| (remote, name))) else {
            return Err(format!("git knows no commit `{name}`"));
        };
        let is_branch = self.run(["check-ref-format", "--branch", branch]).is_ok()
            && !branch.chars().all(|c| c.is_ascii_hexdigit());
        let deepen = if self.is_shallow() { " --unshallow" } else { "" };
        let what = if is_branch { format!(" {branch}:refs/remotes/{remote}/{branch}") } else { String::new() };
        Err(format!("this clone has no commit `{name}`; to get it, run `git fetch{deepen} {remote}{what}`"))
    }

    fn merge_base(&self, base: &str, head: &str) -> Result<String, String> {
        if let Ok(id) = self.line(&["merge-base", base, head]) {
            return Ok(id);
        }
        // A shallow clone hides the parents of its oldest commit, but the commit still names them.
        let commit = self.line(&["cat-file", "commit", head])?;
        if commit.lines().take_while(|line| !line.is_empty()).any(|line| line.strip_prefix("parent ") == Some(base)) {
            return Ok(base.into());
        }
        Err(if self.is_shallow() {
            "this shallow clone does not reach back to where the branch began; run `git fetch --unshallow`".into()
        } else {
            "the two have no commit in common; end the name with `..` to compare with that very commit".into()
        })
    }
}

pub(super) fn output_of(command: &mut Command) -> Result<Vec<u8>, String> {
    let output = command.output().map_err(|error| format!("git could not be started: {error}"))?;
    if output.status.success() { Ok(output.stdout) } else { Err(String::from_utf8_lossy(&output.stderr).trim().into()) }
}

impl BaseCommit {
    /// `A` and `A...B` mean the merge base, as in a pull request. `A..B` means A itself. B is HEAD unless it is given.
    pub fn find(path: &Path, name: &str) -> Result<Self, Problem> {
        let find = || {
            let git = Git(repository_around(path).ok_or("the paths are in no git repository")?.to_owned());
            tracing::debug!("running git in {}", git.0.display());
            let (old, new, is_exact) = match (name.split_once("..."), name.split_once("..")) {
                (Some((old, new)), _) => (old, new, false),
                (None, Some((old, new))) => (old, new, true),
                (None, None) => (name, "", false),
            };
            let (named, head) = (git.find(old)?, git.find("HEAD")?);
            let other_side = if new.is_empty() { None } else { Some(git.find(new)?) };
            // A pull request is made against the remote's branch, which the local one may be behind.
            let upstream = git.commit_named(&format!("{old}@{{upstream}}")).filter(|_| !is_exact && old != "HEAD");
            let is_ahead = |commit: &String| git.run(["merge-base", "--is-ancestor", &named, commit]).is_ok();
            let named = upstream.filter(is_ahead).unwrap_or(named.clone());
            let id =
                if is_exact { named.clone() } else { git.merge_base(&named, other_side.as_ref().unwrap_or(&head))? };
            let behind = git.line(&["rev-list", "--count", &format!("{id}..{named}")])?.parse().unwrap_or(0);
            tracing::debug!("--base {name} is the commit {id}");
            Ok(Self { git, name: name.into(), id, other_side, behind })
        };
        find().map_err(|cause: String| Problem::new(format!("--base {name}: {cause}")))
    }

    /// The same for a command whose new side can only be the work tree.
    pub fn of_work_tree(path: &Path, name: &str) -> Result<Self, Problem> {
        let base = Self::find(path, name)?;
        if base.other_side.is_some() && base.other_side != base.git.commit_named("HEAD") {
            return Err(base.refusal("this command looks at the work tree, so check out the second commit first"));
        }
        Ok(base)
    }

    /// The files that the work tree has added or changed since, committed or not.
    pub fn changed_files(&self) -> Result<Vec<PathBuf>, Problem> {
        let list = || {
            let untracked = self.git.entries(&["ls-files", "-z", "--others", "--exclude-standard"])?;
            Ok([self.git.changed_since(&self.id)?, untracked].concat())
        };
        let names = list().map_err(|cause: String| self.refusal(&cause))?;
        Ok(names.into_iter().map(|name| self.git.0.join(name)).collect())
    }

    /// The file to which git adds a line for each commit and each checkout.
    pub fn log_of_head(&self) -> Option<PathBuf> {
        Some(self.git.0.join(self.git.line(&["rev-parse", "--git-path", "logs/HEAD"]).ok()?))
    }

    pub(super) fn refusal(&self, cause: &str) -> Problem {
        Problem::new(format!("--base {}: {cause}", self.name))
    }
}

impl Git {
    /// The tracked files that differ from a commit. It needs none of the commit's contents, which a clone may lack.
    pub fn changed_since(&self, commit: &str) -> Result<Vec<String>, String> {
        let options = ["-z", "--name-only", "--no-renames", "--no-ext-diff", "--no-textconv"];
        let staged = self.entries(&[&["diff-index", "--cached"], &options[..], &[commit]].concat())?;
        Ok([staged, self.entries(&[&["diff", "--ignore-submodules=dirty"], &options[..]].concat())?].concat())
    }
}
