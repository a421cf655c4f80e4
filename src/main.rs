//! The `scoresheet` command.

/// A game makes many small allocations, which mimalloc serves sooner than glibc does.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    scoresheet::run_command()
}
