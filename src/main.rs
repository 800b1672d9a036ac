/// A move makes many small allocations on one thread and frees them on another, which this one does faster.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    pawnpost::main()
}
