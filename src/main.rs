//! The `tfcanon` program.

/// Parsing frees many small nodes at once, which costs the system's allocator a fifth of a run.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    tfcanon::run()
}
