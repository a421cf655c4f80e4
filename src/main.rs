//! The `scoresheet` command.

/// A game makes many small allocations, which cost a run far more with the system's allocator.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    scoresheet::run_command()
}
