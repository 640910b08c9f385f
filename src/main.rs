//! The `tfcanon` program.

fn main() -> std::process::ExitCode {
    tfcanon::run()
}
